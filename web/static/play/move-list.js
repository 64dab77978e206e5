// The list of turns, with buttons and keys for stepping through them.

/** @import { Frame } from "../python/messages.js" */
/** @import { Cause, Session } from "../table/session.js" */
import { numbersOf } from "../table/rounds.js";
import { playedHere } from "../ui/address.js";
import { button, element } from "../ui/dom.js";

/** @type {[label: string, sign: string, key: string, turns: number][]} */
const STEPS = [
  ["First position", "«", "Home", -Infinity],
  ["Previous move", "‹", "ArrowLeft", -1],
  ["Next move", "›", "ArrowRight", 1],
  ["Latest move", "»", "End", Infinity],
];
const ROOMY = "(min-width: 52rem)";

export class MoveList {
  /** @type {import("../table/commentary.js").CommentaryView | undefined} For a game with notes. */
  commentary;
  #summary = element("summary", {}, "Moves");
  #list = element("ol", { class: "turns" });
  /** @type {HTMLElement[][]} */
  #steps = [];
  /** Whether the list has been opened for the visitor in this game. It is then his to close. */
  #unfolded = false;
  #session;
  element;
  /** A phone has these just under the board, where no words can move them. */
  boardSteps;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const steps = this.#newSteps();
    this.boardSteps = this.#newSteps();
    this.boardSteps.classList.add("board-steps");
    this.element = element("details", { class: "moves" }, this.#summary, steps, this.#list);
    this.element.addEventListener("toggle", () => session.frame && this.show(session.frame));
    this.#list.addEventListener("click", ({ target }) => {
      const at = target instanceof HTMLElement && target.dataset.at;
      if (at) void session.show({ at: Number(at) });
    });
  }

  #newSteps() {
    const steps = STEPS.map(([label, sign, , turns]) =>
      button(sign, () => this.#session.step(turns), { "aria-label": label, title: label }),
    );
    this.#steps.push(steps);
    return element("div", { class: "steps" }, ...steps);
  }

  /**
   * Opens for a game that is there to be read, and not for one that is being played.
   * @param {Frame | null} frame
   * @param {Cause | "close"} cause
   */
  unfold(frame, cause) {
    if (this.#unfolded && (!frame || cause === "new")) this.element.open = this.#unfolded = false;
    const playing = playedHere() || frame?.mail || frame?.display.computer.length || frame?.sheets;
    const read = frame?.commentary || (cause === "open" && frame?.turns.length && !playing);
    if (!read || this.#unfolded || !matchMedia(ROOMY).matches) return;
    this.element.open = this.#unfolded = true;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = STEPS.find(([, , key]) => key === event.key);
    if (!step) return;
    event.preventDefault();
    void this.#session.step(step[3]);
  }

  /** @param {Frame} frame */
  show(frame) {
    const { turns, at, display, seats, commentary: told } = frame;
    this.#summary.textContent = turns.length ? `Moves (${turns.length})` : "Moves";
    const latest = display.at === null;
    const spent = [at === 0, at === 0, told ? !told.next : latest, latest];
    for (const steps of this.#steps) {
      // Not `disabled`, which would throw a keyboard user's focus away at the end of the list.
      for (const [index, step] of steps.entries()) step.ariaDisabled = String(spent[index]);
    }
    if (!this.element.open) return;
    const view = told && this.commentary;
    const list = view?.element ?? this.#list;
    if (!list.isConnected) this.element.lastElementChild?.replaceWith(list);
    if (view) return view.show(frame);
    list.style.setProperty("--columns", seats.length === 3 ? "3" : "2");
    while (list.children.length > turns.length) list.lastElementChild?.remove();
    while (list.children.length < turns.length) {
      list.append(element("li", {}, element("button", { type: "button" })));
    }
    const numbers = numbersOf(turns);
    const current = turns.findIndex((turn) => turn.at >= at);
    for (const [index, item] of list.querySelectorAll("button").entries()) {
      const turn = turns[index];
      if (item.textContent !== turn.text) item.textContent = turn.text;
      item.dataset.at = String(turn.at);
      item.dataset.number = numbers[index];
      item.ariaCurrent = at && index === current ? "step" : null;
      item.tabIndex = index === current ? 0 : -1;
      if (index === current) list.scrollTop = item.offsetTop - list.clientHeight / 2;
    }
  }
}
