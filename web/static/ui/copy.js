// Text with a button that copies it.

import { button, element } from "./dom.js";

/**
 * @param {string} label What the text is.
 * @param {string} text
 * @param {string} action The button's label.
 * @param {() => void} [onCopy]
 */
export function copyField(label, text, action, onCopy) {
  const rows = Math.min(Math.max(text.split("\n").length, 2), 8);
  const field = element("textarea", { readonly: true, rows, "aria-label": label }, text);
  const result = element("span", { "aria-live": "polite" });
  field.addEventListener("focus", () => field.select());
  field.addEventListener("copy", () => {
    if (field.selectionEnd - field.selectionStart === field.value.length) onCopy?.();
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      result.textContent = "Copied.";
      onCopy?.();
    } catch {
      // There is no clipboard over plain HTTP, or where the visitor has denied it.
      field.focus();
      result.textContent = "This browser would not copy it. It is selected: copy it by hand.";
    }
  };
  const row = element("div", { class: "row" }, button(action, copy, { class: "primary" }), result);
  return element("div", { class: "copy" }, field, row);
}

/**
 * The same, with the system's own way of sending beside the button, where there is one.
 * @param {string} label
 * @param {string} text A link, or words that hold one.
 * @param {string} action
 * @param {(Node | false)[]} more Further buttons.
 */
export function shareField(label, text, action, ...more) {
  const field = copyField(label, text, action);
  // Closing the system's list of apps rejects.
  const send = () => navigator.share(/\s/.test(text) ? { text } : { url: text }).catch(() => {});
  const others = ["share" in navigator && button("Send with an app", send), ...more];
  field.querySelector("button")?.after(...others.filter((other) => !!other));
  return field;
}
