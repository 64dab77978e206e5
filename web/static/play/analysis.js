// Analysis mode: the best line, and each legal move's verdict on the board.

import { Refusal, work } from "../python/requests.js";
/** @import { Analysis } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { element } from "../ui/dom.js";
import { openPanel } from "./panel.js";

export class AnalysisMode {
  #summary = element("p", { class: "summary" });
  #line = element("p", { class: "line" });
  /** @type {HTMLElement | null} */
  #panel = null;
  #run = new AbortController();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get on() {
    return this.#panel !== null;
  }

  open() {
    const key = element(
      "p",
      { class: "key" },
      ...[element("span", { class: "badge win" }, "W3"), " proven win, "],
      ...[element("span", { class: "badge loss" }, "L3"), " proven loss, within so many turns; "],
      ...[element("span", { class: "badge draw" }, "D"), " proven draw; "],
      ...[element("span", { class: "badge estimate" }, "55%"), " only an estimate. "],
      "A piece shows its best move; pick it to see each.",
    );
    this.#panel ??= openPanel("Analysis", () => this.close(), this.#summary, this.#line, key);
    void this.refresh();
  }

  close() {
    this.#run.abort();
    this.#panel?.remove();
    this.#panel = null;
    this.#session.table.showBadges([]);
  }

  async refresh() {
    const { frame, link, table, signal } = this.#session;
    this.#run.abort();
    if (!this.on || !frame) return;
    const run = new AbortController();
    this.#run = run;
    signal.addEventListener("abort", () => run.abort());
    this.#line.textContent = "";
    // The computer's own thinking should not have to share the worker.
    const idle = frame.turn === null ? "The game is over." : frame.computerToMove && "Waiting…";
    this.#summary.textContent = idle || "Thinking…";
    if (idle) return;

    const show = (/** @type {Analysis | null} */ analysis) => {
      if (!analysis) return;
      this.#summary.textContent = analysis.summary;
      this.#line.textContent = `Best line: ${analysis.line}`;
      table.showBadges(analysis.verdicts);
    };
    try {
      show(await work("study.advice.analyse", { link }, run.signal, show));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#summary.textContent = error.message;
    }
  }
}
