// A turning point of the game, on a banner beside the board.

import { element, fill } from "../ui/dom.js";

export class EventBanner {
  /** A live region of its own, since the status is read out whole at every change. */
  element = element("div", { class: "event", "aria-live": "polite" });

  /** @param {string} text The same text again is neither shown arriving nor read out again. */
  show(text) {
    if (text !== this.element.textContent) fill(this.element, text && element("p", {}, text));
  }
}
