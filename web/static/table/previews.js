// What the moves within reach would do, as Python foresees it.

import { call, Refusal } from "../python/requests.js";
/** @import { Preview } from "../python/messages.js" */

export class Previews {
  /** @type {Map<string, Preview>} */
  #moves = new Map();
  #link = "";

  /**
   * @param {string} link The position in which a person may move, or "".
   * @param {() => void} learned
   */
  async ask(link, learned) {
    if (link === this.#link) return;
    this.#link = link;
    this.#moves = new Map();
    if (!link) return;
    try {
      const { moves } = await call("game.previews.foresee", { link });
      if (link !== this.#link) return;
      this.#moves = new Map(Object.entries(moves));
      if (this.#moves.size) learned();
    } catch (error) {
      // The move can be made without its preview.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /**
   * By the pick that would finish each move.
   * @param {string[]} picks
   * @param {Set<string>} targets
   */
  after(picks, targets) {
    /** @type {Map<string, Preview>} */
    const found = new Map();
    for (const target of targets) {
      const preview = this.#moves.get([...picks, target].join("-"));
      if (preview) found.set(target, preview);
    }
    return found;
  }
}
