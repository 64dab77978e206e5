// The review of a game: a graph of its fortunes, where it turned, and what was better.

import { call, Refusal, work } from "../python/requests.js";
/** @import { Frame, Review, ReviewedTurn } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { button, element, fill } from "../ui/dom.js";
import { openPanel } from "./panel.js";
import { graph } from "./review-graph.js";

export class GameReview {
  /** @type {HTMLElement | null} */
  #panel = null;
  #run = new AbortController();
  /** The game under review, whichever of its positions is shown. */
  #game = "";
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Frame} frame
   * @param {boolean} turning Whether to show the move that decided the game, once it is found.
   */
  async open(frame, turning) {
    this.close();
    this.#run = new AbortController();
    this.#game = String(frame.turns.map(({ text }) => text));
    const bar = element("progress", { max: 1, value: 0, "aria-label": "Reviewing the game" });
    const body = element("div", { class: "review" }, element("p", {}, "Replaying the game…"), bar);
    this.#panel = openPanel("Review", () => this.close(), body);
    this.#panel.scrollIntoView({ block: "nearest" });
    try {
      const review = await work(
        "study.advice.review",
        { link: frame.link },
        this.#run.signal,
        (news) => {
          bar.value = news.progress;
        },
      );
      if (!review) return;
      fill(body, ...this.#report(review));
      const decisive = turning && review.turns.find(({ at }) => at === review.turning);
      if (decisive) await this.#visit(decisive);
      else body.querySelector(".moments li, p")?.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(body, element("p", {}, error.message));
    }
  }

  close() {
    this.#run.abort();
    this.#panel?.remove();
    this.#panel = null;
  }

  /** @param {Frame} frame */
  show(frame) {
    if (String(frame.turns.map(({ text }) => text)) !== this.#game) this.close();
  }

  /** @param {Review} review */
  #report(review) {
    const moments = review.turns.filter((turn) => turn.moment);
    const items = moments.map((turn) => element("li", {}, this.#moment(turn)));
    return [
      graph(review, moments, (turn) => this.#visit(turn)),
      review.story ? element("p", {}, review.story) : null,
      items.length
        ? element("ol", { class: "moments" }, ...items)
        : element("p", {}, "The computer found no clear mistake in this game."),
      items.length > 0 && button("Keep as notes", () => this.#keep(review), { class: "keep" }),
    ];
  }

  /** @param {Review} review */
  async #keep({ turns }) {
    if (!(await this.#session.act("study.notes.keep_review", { turns }))) return;
    this.close();
    this.#session.table.board.scrollIntoView({ block: "nearest" });
  }

  /** @param {ReviewedTurn} turn */
  #moment(turn) {
    const heading = element("b", {}, `${turn.heading} `);
    const made = element("button", { type: "button" }, heading, turn.text);
    made.addEventListener("click", () => this.#visit(turn));
    return made;
  }

  /** @param {ReviewedTurn} turn */
  async #visit(turn) {
    const session = this.#session;
    await session.show({ at: turn.at });
    const { frame, table } = session;
    table.board.scrollIntoView({ block: "nearest" });
    if (frame?.at !== turn.at || !turn.better.length) return;
    const { shapes } = await call("study.advice.point", { link: frame.link, moves: turn.better });
    if (frame !== session.frame) return;
    table.canvas.point(shapes);
    table.talk.explain(`${turn.played} was played here. Better was ${turn.betterText}.`);
  }
}
