// The list of turns, with buttons and keys for stepping through them.

/** @import { Answer } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { numbersOf } from "../table/rounds.js";
import { STEPS, showSteps } from "../table/steps.js";
import { button, byId, element } from "../ui/dom.js";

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
    this.element.addEventListener("toggle", () => this.show(session.answer));
    this.#list.addEventListener("click", ({ target }) => {
      const at = target instanceof HTMLElement && target.dataset.at;
      if (at) void session.show({ at: Number(at) });
    });
  }

  #newSteps() {
    const steps = STEPS.map(({ to, label, sign }) =>
      button(sign, () => this.#step(to), { "aria-label": label, title: label }),
    );
    this.#steps.push(steps);
    return element("div", { class: "steps" }, ...steps);
  }

  /** @param {import("../python/messages.js").Stepping["to"]} to */
  #step(to) {
    void this.#session.act("game.actions.step", { to });
  }

  /** For another game. A list that the visitor has opened himself stays open. */
  fold() {
    byId("game").classList.remove("reading");
    if (this.#unfolded) this.element.open = this.#unfolded = false;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = STEPS.find(({ key }) => key === event.key);
    if (!step) return;
    event.preventDefault();
    this.#step(step.to);
  }

  /** @param {Answer | null} answer */
  show(answer) {
    this.element.hidden = !answer;
    if (!answer) return;
    const { frame, tab, cause } = answer;
    const { turns, at, display, seats, commentary: told } = frame;
    // It opens for a game that is there to be read, and not for one that is being played.
    const playing = tab.played || tab.mail || display.computer.length || frame.sheets;
    const read = told || (cause === "open" && turns.length && !playing);
    const reading = Boolean(told?.noted && cause === "open" && !playing);
    if (reading) byId("game").classList.add("reading");
    if (read && !this.#unfolded && (matchMedia(ROOMY).matches || reading)) {
      this.element.open = this.#unfolded = true;
    }
    this.#summary.textContent = turns.length ? `Moves (${turns.length})` : "Moves";
    for (const steps of this.#steps) showSteps(steps, frame);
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
