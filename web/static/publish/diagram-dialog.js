// A dialog in which a diagram is captioned and marked, while its results follow along.

import { Queue } from "../python/queue.js";
import { Refusal } from "../python/requests.js";
import { openDialog } from "../ui/dialog.js";
/** @import { Child } from "../ui/dom.js" */
import { element, fill } from "../ui/dom.js";
import { parseSvg } from "./svg.js";

/**
 * @template {{ svg: string }} Reply
 * @param {object} dialog
 * @param {string} dialog.title
 * @param {import("../python/messages.js").Frame} dialog.frame
 * @param {Child} [dialog.choices] Fields of its own, above the picture.
 * @param {(diagram: Omit<import("../python/messages.js").Posting, "site">, fields: FormData) => Promise<Reply>} dialog.request
 * @param {(reply: Reply) => Child[]} dialog.results
 */
export function openDiagramDialog({ title, frame, choices, request, results }) {
  const preview = element("div", { class: "publish-preview" });
  const alert = element("div", { role: "alert" });
  const output = element("div", { class: "publish-results" });
  const form = element("form", {}, choices, preview, extras(frame), alert);
  const queue = new Queue();

  async function refresh() {
    const fields = new FormData(form);
    const [caption, marks, arrows] = ["caption", "marks", "arrows"].map(
      (n) => `${fields.get(n) ?? ""}`,
    );
    const position = { link: frame.link, at: frame.display.at, caption, marks, arrows };
    try {
      const reply = await queue.newest(request(position, fields));
      fill(preview, parseSvg(reply.svg));
      fill(alert);
      fill(output, ...results(reply));
      output.inert = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(alert, element("p", { class: "notice" }, error.message));
      output.inert = true;
    }
  }

  form.addEventListener("input", refresh);
  form.addEventListener("submit", (event) => event.preventDefault());
  openDialog(title, form, output);
  void refresh();
}

/** @param {import("../python/messages.js").Frame} frame */
function extras({ scene: { places } }) {
  const [one, other] = [places[0]?.name, places.at(-1)?.name];
  /** @type {(name: string, label: string, hint: string) => HTMLElement} */
  const field = (name, label, placeholder) => {
    const verbatim = name === "caption" ? {} : { autocapitalize: "off", spellcheck: "false" };
    const attributes = { name, placeholder, autocomplete: "off", ...verbatim };
    return element("label", {}, label, element("input", attributes));
  };
  return element(
    "details",
    { class: "publish-extras" },
    element("summary", {}, one ? "Add a caption, marks or arrows" : "Add a caption"),
    field("caption", "Caption", ""),
    one && field("marks", "Marks", `Places, like ${one} ${other}`),
    one && field("arrows", "Arrows", `Like ${one}-${other}`),
  );
}
