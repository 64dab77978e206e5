// A page's marks and arrows, which belong to the position at which its board opens.

import { call, Refusal } from "../python/requests.js";
/** @import { Frame, Shape } from "../python/messages.js" */
/** @import { Table } from "../table/table.js" */

/** @typedef {{ shapes?: Shape[], alt?: string, problem?: string }} Annotations */

export class Marks {
  /** @type {Frame | null} That position. With none, it is the next to be shown. */
  first = null;
  /** @type {Annotations} */
  #annotations = {};
  #table;
  #current;

  /**
   * @param {Table} table
   * @param {() => Frame | null} current
   */
  constructor(table, current) {
    this.#table = table;
    this.#current = current;
  }

  /**
   * @param {Frame} frame One from Python, which is on the table.
   * @param {import("./board.js").Settings} settings
   */
  async show(frame, { marks, arrows }) {
    if (this.first) return this.draw();
    this.first = frame;
    this.#annotations = {};
    this.draw();
    const request = { link: frame.link, marks, arrows };
    const found = await call("publish.diagrams.annotate", request).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { problem: error.message };
    });
    if (frame !== this.first) return;
    this.#annotations = found;
    if (this.#current()) this.draw();
  }

  /** @param {Annotations} [early] Those of a picture drawn without Python. */
  draw(early) {
    const [frame, { canvas, places, talk }] = [this.#current(), this.#table];
    const due = frame?.link === this.first?.link ? this.#annotations : {};
    const { shapes, alt, problem } = early ?? due;
    if (shapes?.length) canvas.point(shapes);
    if (problem) talk.aside(problem);
    if (alt) places.element.setAttribute("aria-description", alt);
    else places.element.removeAttribute("aria-description");
  }
}
