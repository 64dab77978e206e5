// A field for typing a move. It stays out of sight until the keyboard reaches it.

/** @import { Frame } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { call } from "../python/requests.js";
import { element } from "../ui/dom.js";

export class Typing {
  #field = element("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  element = element(
    "form",
    { class: "typing", hidden: true },
    element("label", {}, "Type a move", this.#field),
    element("button", { tabindex: -1 }, "Play"),
  );

  /** @param {Session} session */
  constructor(session) {
    const { places } = session.table;
    // Only a key closes it: closing at a press elsewhere would move buttons from under the finger.
    this.#field.addEventListener("focus", () => this.element.classList.add("open"));
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      const [text, before] = [this.#field.value, session.frame];
      if (!text.trim() || !before) return;
      if (before.locked || before.computerToMove) return session.refuse([]);
      await session.act("move", ({ link }) => call("actions.enter", { link, text }));
      const played = session.frame?.link !== before.link;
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
    places.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (!/^[a-z]$/i.test(key) || ctrlKey || metaKey || altKey || this.element.hidden) return;
      this.#field.value = "";
      this.focus();
    });
  }

  focus() {
    this.#field.focus();
  }

  /** @param {Frame | null} frame */
  show(frame) {
    this.element.hidden = !frame?.card.can.typing;
    this.#field.placeholder = frame?.moves[0] && !frame.locked ? `Like ${frame.moves[0]}` : "";
    if (frame) return;
    this.#field.value = "";
    this.element.classList.remove("open");
  }
}
