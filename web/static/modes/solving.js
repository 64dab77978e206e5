// Solving a puzzle, on the site or in an embed. Python judges each move.

import { Queue } from "../python/queue.js";
import { work } from "../python/requests.js";
import { giveHint } from "../table/hint.js";
/** @import { Frame, NoPuzzle, Puzzle } from "../python/messages.js" */
/** @import { Action } from "./common.js" */
/** @import { Stage } from "./stage.js" */
import { pairsOf, wordOf } from "../ui/fragment.js";
import { Actions, allowTyping, explainRefusal, leadUpTo, reasonFor } from "./common.js";

/**
 * What differs from one place to another.
 * @typedef {object} Venue
 * @property {(puzzle: Puzzle | NoPuzzle) => void} set
 * @property {(address: string, frame: Frame, moved: boolean) => void} arrived
 * @property {(puzzle: Puzzle) => void} solved Told only of a move, and not of a link that ends so.
 * @property {(puzzle: Puzzle, how: "miss" | "hint") => void} [slipped]
 * @property {(puzzle: Puzzle | NoPuzzle, state: "asking" | "refuted" | "solved") => Action[]} actions
 */

export class Solving {
  /** What every request says of the puzzle. */
  #request = { link: "", turns: "", played: /** @type {string[]} */ ([]) };
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {Frame | null} The latest position on the way to the win. */
  #frame = null;
  /** @type {"asking" | "busy" | "refuted"} */
  #state = "busy";
  #hinted = false;

  /**
   * @param {Pick<Stage, "table" | "signal">} stage
   * @param {Venue} venue
   */
  constructor(stage, venue) {
    this.venue = venue;
    this.table = stage.table;
    this.queue = new Queue(stage.signal);
    this.actions = new Actions(stage.table);
    this.typing = allowTyping(
      stage,
      () => (this.#state === "asking" ? this.#frame : null),
      async (moves) => {
        for (const move of moves) if (this.#state === "asking") await this.move(move);
      },
    );
    stage.table.host = this;
  }

  /** @param {string} link */
  async begin(link) {
    const signal = this.queue.overtake();
    const turns = wordOf(link, "x-puzzle");
    const played =
      pairsOf(link)
        .get("x-played")
        ?.match(/[\w,:-]+/g) ?? [];
    this.#state = "busy";
    this.table.talk.say({ last: "", verdict: "Checking the puzzle…", explanation: "" });
    const puzzle = await work("study.puzzles.begin", { link, turns, played }, signal);
    if (!puzzle) return;

    this.venue.set(puzzle);
    if ("problem" in puzzle) {
      this.table.talk.warn(puzzle.problem);
      const status = { ...puzzle.frame.status, explanation: "" };
      this.table.show({ ...puzzle.frame, status }, { open: false });
      this.actions.offer(...this.venue.actions(puzzle, "asking"));
      return;
    }
    this.table.talk.warn(puzzle.warning);
    this.#puzzle = puzzle;
    this.#request = { link: puzzle.link, turns, played: puzzle.played };
    this.#arrive(puzzle.frame, 0, puzzle.solved);
  }

  /** @param {string} move */
  async move(move) {
    const signal = this.queue.overtake();
    this.#state = "busy";
    this.table.talk.warn("");
    const slow = setTimeout(() => signal.aborted || this.table.talk.explain("Checking…"), 300);
    try {
      const asked = work("study.puzzles.attempt", { ...this.#request, move }, signal);
      const reply = await asked.finally(() => clearTimeout(slow));
      if (!reply || !(await leadUpTo(this.table, reply.frames, signal))) return;
      const { verdict, frames, played } = reply;
      const last = frames[frames.length - 1];
      this.#request.played = played;
      if (verdict === "solved" && this.#puzzle) this.venue.solved(this.#puzzle);
      if (verdict !== "wrong") return this.#arrive(last, 1, verdict === "solved");
      if (this.#puzzle) this.venue.slipped?.(this.#puzzle, "miss");
      this.#state = "refuted";
      this.table.show(last, { moves: 1, open: false });
      this.actions.offer(["Try again", () => this.#retry(), true], ...this.#others("refuted"));
    } catch (error) {
      this.#retry();
      this.table.talk.remark(reasonFor(error));
    }
  }

  /** @param {string[]} picks */
  refuse(picks) {
    if (this.#state === "refuted") this.#retry();
    else if (this.#state === "asking" && this.#frame) {
      void explainRefusal(this.table, this.#frame, picks, this.queue.signal);
    }
  }

  #retry() {
    if (this.#frame) this.#arrive(this.#frame, 0, false);
  }

  /**
   * @param {Frame} frame
   * @param {number} moves
   * @param {boolean} solved
   */
  #arrive(frame, moves, solved) {
    const { link, played } = this.#request;
    this.#frame = frame;
    this.#state = solved ? "busy" : "asking";
    this.#hinted = false;
    this.table.show(frame, { moves, open: !solved });
    this.typing.show(frame);
    const address = played.length ? `${link}&x-played=${played.join(".")}` : link;
    this.venue.arrived(address, frame, moves > 0);
    this.actions.offer(
      !solved && ["Hint", () => this.#hint()],
      played.length > 0 && ["Restart", () => this.begin(link)],
      ...this.#others(solved ? "solved" : "asking"),
    );
  }

  #hint() {
    if (this.#state !== "asking") return;
    const request = { ...this.#request, whole: this.#hinted };
    this.#hinted = true;
    if (this.#puzzle) this.venue.slipped?.(this.#puzzle, "hint");
    void giveHint(this.table, work("study.puzzles.hint", request, this.queue.overtake()));
  }

  /** @param {"asking" | "refuted" | "solved"} state */
  #others(state) {
    return this.#puzzle ? this.venue.actions(this.#puzzle, state) : [];
  }
}
