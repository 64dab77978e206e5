// A lesson: `#game=SLUG&x-lesson=STEP`. Python sets each step and judges each move.

import { call } from "../python/requests.js";
import { replace } from "../ui/address.js";
/** @import { Contents, Frame } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { button, element, fill } from "../ui/dom.js";
import { wordOf } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import {
  Actions,
  allowTyping,
  atLevelOf,
  explainRefusal,
  Latest,
  leadUpTo,
  reasonFor,
  wayBack,
} from "./common.js";
import { preview } from "./preview.js";

/** @param {Stage} stage */
export async function enter(stage) {
  const { table, side, fragment: link, signal } = stage;
  const step = wordOf(link, "x-lesson");
  void preview(stage);
  const [contents] = await Promise.all([
    call("study.lessons.contents", { link, step }),
    useStyles("modes"),
  ]);
  if (signal.aborted) return;
  if (contents.titles.length) {
    await new Lesson(stage, contents).begin(contents.step);
    if (!signal.aborted) table.talk.warn(contents.warning);
    return;
  }
  stage.showCard(contents.card);
  const verdict = `${contents.card.title} has no lesson.`;
  table.talk.say({ last: "", verdict, explanation: "Its rules page tells how to play." });
  fill(side, element("div", { class: "mode-foot" }, wayBack(stage, contents)));
}

class Lesson {
  #step = 1;
  /** @type {string[]} What the learner has played in this step. */
  #moves = [];
  /** @type {Frame | null} The position in which a move is awaited. */
  #asking = null;
  #failed = false;
  #shown = false;

  /**
   * @param {Stage} stage
   * @param {Contents} contents
   */
  constructor(stage, contents) {
    this.stage = stage;
    this.table = stage.table;
    this.contents = contents;
    this.link = `#game=${contents.card.slug}`;
    this.latest = new Latest(stage.signal);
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
    const steps = element("nav", { class: "lesson-steps", "aria-label": "Steps" }, ...this.stops);
    const foot = element("div", { class: "mode-foot" }, steps, wayBack(stage, contents));
    fill(stage.side, this.actions.element, foot);
    stage.table.host = this;
  }

  /** @param {number} step */
  async begin(step) {
    const signal = this.latest.begin();
    const frame = await call("study.lessons.begin", { link: this.link, step });
    if (signal.aborted) return;
    this.#step = step;
    this.#moves = [];
    this.#failed = false;
    const goal = `Lesson, step ${step} of ${this.stops.length}`;
    this.stage.showCard({ ...frame.card, goal });
    for (const [index, stop] of this.stops.entries()) {
      stop.ariaCurrent = index + 1 === step ? "step" : null;
    }
    replace(`${this.link}&x-lesson=${step}`, false);
    this.table.talk.warn("");
    this.#ask(frame, 0);
    // A sheet begins far above the button that asked for it.
    if (frame.sheets) scrollTo(0, 0);
    this.table.cancel();
  }

  /** @param {string} move */
  async move(move) {
    const signal = this.latest.begin();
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
    if (this.#asking) void explainRefusal(this.table, this.#asking, picks, this.latest.signal);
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
      const game = atLevelOf(this.stage.left, this.contents.play);
      this.actions.offer(["Play the computer", () => location.assign(game), true]);
    }
  }

  /** Points at the move and, if that is not enough, plays it. */
  async #showMe() {
    const { signal } = this.latest;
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
      this.table.picture.point(shapes);
      this.table.talk.explain(`${text} Or press “Show me” again to see it played.`);
    }
  }
}
