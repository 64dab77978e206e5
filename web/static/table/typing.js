// A field for typing a move. It stays out of sight until the keyboard reaches it.

/** @import { Frame } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { element } from "../ui/dom.js";

export class Typing {
  #field = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  element = element(
    "form",
    { class: "typing", hidden: true },
    element("label", {}, "Type a move", this.#field),
    element("button", { tabindex: -1 }, "Play"),
  );

  /**
   * @param {Table} table
   * @param {(text: string) => Promise<boolean>} enter Plays it, or says why not and gives false.
   * @param {AbortSignal} [signal] Aborted when the table no longer has this field.
   */
  constructor({ places }, enter, signal) {
    // Only a key closes it: closing at a press elsewhere would move buttons from under the finger.
    this.#field.addEventListener("focus", () => this.element.classList.add("open"));
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = this.#field.value;
      if (!text.trim()) return;
      const played = await enter(text);
      if (played && this.#field.value === text) this.#field.value = "";
      else if (!played) this.#field.select();
    });
    this.#field.addEventListener("keydown", ({ key }) => {
      if (key === "Tab" || key === "Escape") this.element.classList.remove("open");
      if (key !== "Escape") return;
      this.#field.value = "";
      places.focus();
    });
    // The letter lands in the field, which has the focus by the time it is written.
    const begin = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) => {
      if (!/^[a-z]$/i.test(key) || ctrlKey || metaKey || altKey || this.element.hidden) return;
      this.#field.value = "";
      this.focus();
    };
    places.element.addEventListener("keydown", begin, { signal });
    signal?.addEventListener("abort", () => this.element.remove());
  }

  focus() {
    this.#field.focus();
  }

  /** @param {Frame | null} frame */
  show(frame) {
    this.element.hidden = !frame || frame.card.can.sheets;
    this.#field.placeholder =
      frame?.card.can.rules && frame.moves[0] ? `Like ${frame.moves[0]}` : "";
    if (frame) return;
    this.#field.value = "";
    this.element.classList.remove("open");
  }
}
