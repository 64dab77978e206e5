// Taking a lesson, on the site or in an embed. Python sets each step and judges each move.

import { Queue } from "../python/queue.js";
import { call } from "../python/requests.js";
/** @import { Contents, Frame } from "../python/messages.js" */
/** @import { Action } from "./common.js" */
/** @import { Stage } from "./stage.js" */
import { button, element } from "../ui/dom.js";
import { Actions, allowTyping, explainRefusal, leadUpTo, reasonFor } from "./common.js";

/**
 * What differs from one place to another.
 * @typedef {object} Venue
 * @property {(address: string, frame: Frame, goal: string) => void} begun
 * @property {() => void} [learnt]
 * @property {Action} afterwards What follows the last step.
 */

export class Lesson {
  #step = 1;
  /** @type {string[]} What the learner has played in this step. */
  #moves = [];
  /** @type {Frame | null} The position in which a move is awaited. */
  #asking = null;
  #failed = false;
  #shown = false;

  /**
   * @param {Pick<Stage, "table" | "signal">} stage
   * @param {Contents} contents
   * @param {Venue} venue
   */
  constructor(stage, contents, venue) {
    this.venue = venue;
    this.table = stage.table;
    this.link = contents.link;
    this.queue = new Queue(stage.signal);
    this.actions = new Actions(stage.table);
    this.typing = allowTyping(
      stage,
      () => this.#asking,
      (moves) => this.move(moves.join(".")),
    );
    this.stops = contents.titles.map((title, index) =>
      button(String(index + 1), () => this.begin(index + 1), {
        "aria-label": `Step ${index + 1}: ${title}`,
        title,
      }),
    );
    this.steps = element("nav", { class: "lesson-steps", "aria-label": "Steps" }, ...this.stops);
    stage.table.host = this;
  }

  /** @param {number} step */
  async begin(step) {
    const signal = this.queue.overtake();
    const frame = await call("study.lessons.begin", { link: this.link, step });
    if (signal.aborted) return;
    this.#step = step;
    this.#moves = [];
    this.#failed = false;
    for (const [index, stop] of this.stops.entries()) {
      stop.ariaCurrent = index + 1 === step ? "step" : null;
    }
    this.table.talk.warn("");
    this.#ask(frame, 0);
    const goal = `Lesson, step ${step} of ${this.stops.length}`;
    this.venue.begun(`${this.link}&x-lesson=${step}`, frame, goal);
    this.table.cancel();
  }

  /** @param {string} move */
  async move(move) {
    const signal = this.queue.overtake();
    const moves = [...this.#moves, move];
    const asked = this.#asking;
    this.#asking = null;
    try {
      const request = { link: this.link, step: this.#step, moves };
      const { verdict, frames } = await call("study.lessons.attempt", request);
      if (!(await leadUpTo(this.table, frames, signal))) return;
      this.#moves = moves;
      if (verdict === "unfinished") this.#ask(frames[frames.length - 1], 1);
      else this.#conclude(frames[frames.length - 1], verdict === "right");
    } catch (error) {
      if (signal.aborted) return;
      this.#asking = asked;
      if (asked) this.table.show(asked);
      this.table.talk.remark(reasonFor(error));
    }
  }

  /** @param {string[]} picks */
  refuse(picks) {
    if (this.#asking) void explainRefusal(this.table, this.#asking, picks, this.queue.signal);
    else if (this.#failed) void this.begin(this.#step).then(() => this.table.pick(picks[0]));
  }

  /**
   * @param {Frame} frame
   * @param {number} moves
   */
  #ask(frame, moves) {
    this.#asking = frame;
    this.#shown = false;
    this.table.show(frame, { moves });
    this.typing.show(frame);
    this.actions.offer(["Show me", () => this.#showMe()]);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} right
   */
  #conclude(frame, right) {
    const step = this.#step;
    this.#failed = !right;
    this.table.show(frame, { moves: 1, open: false });
    if (!right) {
      this.actions.offer(["Try again", () => this.begin(step), true]);
    } else if (step < this.stops.length) {
      this.actions.offer(["Next", () => this.begin(step + 1), true]);
    } else {
      this.venue.learnt?.();
      this.actions.offer(this.venue.afterwards);
    }
  }

  /** Points at the move and, if that is not enough, plays it. */
  async #showMe() {
    const { signal } = this.queue;
    if (!this.#asking) return;
    const request = { link: this.link, step: this.#step, moves: this.#moves };
    const { rest, text, shapes } = await call("study.lessons.show_me", request);
    if (signal.aborted) return;
    if (rest === null) {
      // The learner has set off on a way of his own.
      await this.begin(this.#step);
      await this.#showMe();
    } else if (this.#shown) {
      void this.move(rest);
    } else {
      this.#shown = true;
      this.table.talk.remark("");
      this.table.canvas.point(shapes);
      this.table.talk.explain(`${text} Or press “Show me” again to see it played.`);
    }
  }
}
