// A modal dialog. The browser's own dialog gives it a focus trap and Escape.

/** @import { Child } from "./dom.js" */
import { button, element } from "./dom.js";

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const close = button("Close", closeDialog, { class: "quiet" });
  const header = element("div", { class: "dialog-head" }, element("h2", {}, title), close);
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("div", { class: "dialog-body" }, header, ...content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // Only the backdrop is the dialog itself: its body covers the rest.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

/**
 * A group of radio buttons, each with a line of help.
 * @param {string} name
 * @param {string} legend
 * @param {{ value: string, label: string, help: string }[]} choices
 * @param {string} chosen
 */
export function radios(name, legend, choices, chosen) {
  const labels = choices.map(({ value, label, help }) =>
    element(
      "label",
      { class: "choice" },
      element("input", { type: "radio", name, value, checked: value === chosen }),
      element("span", {}, label, help && element("small", {}, ` ${help}`)),
    ),
  );
  const brief = choices.every(({ help }) => !help);
  return element(
    "fieldset",
    { class: brief ? "brief" : undefined },
    element("legend", {}, legend),
    ...labels,
  );
}
