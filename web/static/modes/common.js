// What lessons, puzzles and editors share: their buttons, their way out, and moves played out.

import { call, pause, Refusal } from "../python/requests.js";
/** @import { Frame } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Table } from "../table/table.js" */
import { Typing } from "../table/typing.js";
import { button, element } from "../ui/dom.js";
import { pairsOf } from "../ui/fragment.js";
import { spendTap } from "../ui/taps.js";

// Long enough to see one move land before the next begins.
const BEAT_MS = 650;

/** @typedef {[label: string, press: () => unknown, primary?: boolean] | false} Action */

/** A row of buttons that changes without dropping the keyboard's focus. */
export class Actions {
  element = element("div", { class: "mode-actions" });
  /** @type {Map<string, () => unknown>} */
  #presses = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * A primary button is what comes next, so the focus goes there from the board.
   * @param {Action[]} actions
   */
  offer(...actions) {
    const offered = actions.filter((action) => action !== false);
    const focused = /** @type {Document | ShadowRoot} */ (this.element.getRootNode()).activeElement;
    const inRow = this.element.contains(focused);
    const arrived = focused?.id === "title";
    // An embed takes no focus that it does not have.
    const adrift = (!focused || focused === document.body) && !this.element.closest(".embed");
    const playing = adrift || !!focused?.closest(".board, #talk, .typing, .words, .sheets");
    this.#presses = new Map(offered.map(([label, press]) => [label, press]));
    const old = new Map([...this.element.children].map((made) => [made.textContent, made]));
    for (const [label, made] of old) if (!this.#presses.has(label)) made.remove();
    for (const [index, [label, , primary]] of offered.entries()) {
      const made = old.get(label) ?? button(label, () => this.#press(label));
      made.classList.toggle("primary", Boolean(primary));
      const there = this.element.children[index] ?? null;
      if (there !== made) this.element.insertBefore(made, there);
    }
    const primary = this.element.querySelector(".primary");
    if (primary instanceof HTMLElement && (inRow || playing || arrived))
      primary.focus({ preventScroll: true });
    // Not on arrival: the focus ring would look like a square that the task has marked.
    else if (inRow && !focused?.isConnected) this.table.focus();
  }

  /** @param {string} label */
  #press(label) {
    // A button that stays, such as Skip or Hint, means something else the next time.
    spendTap();
    this.#presses.get(label)?.();
  }
}

/**
 * A link to the game that the visitor left, or else to a new one against the computer.
 * @param {Stage} stage
 * @param {import("../python/messages.js").Introduction} introduction
 */
export function wayBack({ left }, { card, play }) {
  const resumes = pairsOf(left).get("game") === card.slug;
  return element(
    "a",
    { href: resumes ? left : play },
    resumes ? "Back to your game" : "Play a game",
  );
}

/**
 * Shows one move after another, leaving the last frame to the caller. False if it was overtaken.
 * @param {Table} table
 * @param {Frame[]} frames
 * @param {AbortSignal} signal
 */
export async function leadUpTo(table, frames, signal) {
  for (const frame of frames.slice(0, -1)) {
    if (signal.aborted) break;
    // The closing status tells the whole story, and a screen reader should hear it only once.
    const status = { last: "", verdict: "", explanation: "Watch the reply…" };
    table.show({ ...frame, status }, { moves: 1, open: false });
    await pause(frames.length > 8 ? BEAT_MS * 0.6 : BEAT_MS);
  }
  return !signal.aborted;
}

/**
 * Says why picks are part of no legal move.
 * @param {Table} table
 * @param {Frame} frame
 * @param {string[]} picks
 * @param {AbortSignal} signal
 */
export async function explainRefusal(table, frame, picks, signal) {
  const { reason } = await call("game.refusals.why", { link: frame.link, picks });
  if (!signal.aborted) table.talk.remark(reason);
}

/**
 * The game page's field for typing a move.
 * @param {Pick<Stage, "table" | "signal">} stage
 * @param {() => Frame | null} asking The position in which a move is awaited, if one is.
 * @param {(moves: string[]) => unknown} play
 */
export function allowTyping({ table, signal }, asking, play) {
  /** @param {string} text */
  async function enter(text) {
    const frame = asking();
    if (!frame) return false;
    try {
      const { moves } = await call("game.typed.turn", { link: frame.link, text });
      if (signal.aborted || asking() !== frame) return false;
      void play(moves);
      return true;
    } catch (error) {
      if (!signal.aborted) table.talk.remark(reasonFor(error));
      return false;
    }
  }
  const typing = new Typing(table, enter, signal);
  table.talk.element.after(typing.element);
  return typing;
}

/**
 * Python's words for an error; any other error is thrown on.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
