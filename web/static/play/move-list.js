// The list of turns, with buttons and keys for stepping through them.

/** @import { Frame } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { button, element } from "../ui/dom.js";

/** @type {[label: string, sign: string, key: string, turns: number][]} */
const STEPS = [
  ["First position", "«", "Home", -Infinity],
  ["Previous move", "‹", "ArrowLeft", -1],
  ["Next move", "›", "ArrowRight", 1],
  ["Latest move", "»", "End", Infinity],
];

export class MoveList {
  #summary = element("summary", {}, "Moves");
  #list = element("ol", { class: "turns" });
  #steps;
  #session;
  element;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#steps = STEPS.map(([label, sign, , turns]) =>
      button(sign, () => session.step(turns), { "aria-label": label, title: label }),
    );
    const steps = element("div", { class: "steps" }, ...this.#steps);
    this.element = element("details", { class: "moves" }, this.#summary, steps, this.#list);
    this.element.addEventListener("toggle", () => session.frame && this.show(session.frame));
    this.#list.addEventListener("click", ({ target }) => {
      const at = target instanceof HTMLElement && target.dataset.at;
      if (at) void session.show({ at: Number(at) });
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = STEPS.find(([, , key]) => key === event.key);
    if (!step) return;
    event.preventDefault();
    void this.#session.step(step[3]);
  }

  /** @param {Frame} frame */
  show({ turns, at, display, seats }) {
    this.#summary.textContent = turns.length ? `Moves (${turns.length})` : "Moves";
    if (!this.element.open) return;
    for (const [index, step] of this.#steps.entries()) {
      // Not `disabled`, which would throw a keyboard user's focus away at the end of the list.
      step.ariaDisabled = String(index < 2 ? at === 0 : display.at === null);
    }
    const list = this.#list;
    list.style.setProperty("--columns", seats.length === 3 ? "3" : "2");
    while (list.children.length > turns.length) list.lastElementChild?.remove();
    while (list.children.length < turns.length) {
      list.append(element("li", {}, element("button", { type: "button" })));
    }
    const current = turns.findIndex((turn) => turn.at >= at);
    for (const [index, item] of list.querySelectorAll("button").entries()) {
      const turn = turns[index];
      if (item.textContent !== turn.text) item.textContent = turn.text;
      item.dataset.at = String(turn.at);
      item.ariaCurrent = at && index === current ? "step" : null;
      item.tabIndex = index === current ? 0 : -1;
      if (index === current) list.scrollTop = item.offsetTop - list.clientHeight / 2;
    }
  }
}
