// Takes the board's picks for drawing, in place of moves.

/** @import { Drawing } from "../../python/messages.js" */
/** @import { Table } from "../../table/table.js" */
import { pickOf } from "../../table/places.js";

/** @typedef {Drawing["kind"]} Kind */

export class Pen {
  /** @type {Kind | null} With none, pieces move as usual. */
  #kind = null;
  /** Where the arrow in hand begins. */
  #tail = "";
  /** Where the pointer went down. */
  #pressed = "";
  #dragged = false;
  #table;
  #draw;

  /**
   * @param {Table} table
   * @param {(kind: Kind, places: string[]) => void} draw
   * @param {AbortSignal} signal Gives the board back.
   */
  constructor(table, draw, signal) {
    this.#table = table;
    this.#draw = draw;
    const { board } = table;
    const first = { capture: true, signal };
    board.addEventListener("pointerdown", (event) => this.#press(event), first);
    board.addEventListener("pointerup", (event) => this.#release(event), first);
    board.addEventListener("click", (event) => this.#click(event), first);
    board.addEventListener("keydown", ({ key }) => key === "Escape" && this.drop(), first);
    board.addEventListener("contextmenu", (event) => event.preventDefault(), first);
    signal.addEventListener("abort", () => this.take(null));
  }

  /** @param {Kind | null} kind */
  take(kind) {
    this.#kind = kind;
    this.drop();
    if (kind) this.#table.cancel();
    this.#table.board.dataset.pen = kind ?? "";
  }

  /** Gives up the arrow in hand. */
  drop() {
    this.#tail = "";
    this.#table.board.querySelector("[data-tail]")?.removeAttribute("data-tail");
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#dragged = false;
    this.#pressed = (event.isPrimary && pickOf(event.target)) || "";
    if (this.#kind) event.stopPropagation();
  }

  /**
   * The other button of a mouse draws rings and arrows whatever is in hand.
   * @param {PointerEvent} event
   */
  #release({ button, clientX, clientY }) {
    const [from, to] = [this.#pressed, pickOf(document.elementFromPoint(clientX, clientY))];
    this.#pressed = "";
    if (!from || !to || !this.#table.places.centre(to)) return;
    if (from === to) return void (button === 2 && this.#draw("rings", [to]));
    if (button !== 2 && this.#kind !== "arrows") return;
    this.#dragged = true;
    this.drop();
    this.#draw("arrows", [from, to]);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (!this.#kind) return;
    event.stopPropagation();
    const [place, tail] = [pickOf(event.target), this.#tail];
    // A click made by a key has no detail, and ends no drag.
    if (!place || (this.#dragged && event.detail)) return;
    if (this.#kind !== "arrows") return this.#draw(this.#kind, [place]);
    this.drop();
    if (tail) return void (tail !== place && this.#draw("arrows", [tail, place]));
    this.#tail = place;
    this.#table.board.querySelector(`[data-pick="${place}"]`)?.setAttribute("data-tail", "");
  }
}
