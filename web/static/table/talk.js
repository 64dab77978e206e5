// What the table says: the one lasting status, problems, and the progress of loading.

import { retry } from "../python/supervisor.js";
/** @import { Frame } from "../python/messages.js" */
/** @import { Status } from "../python/supervisor.js" */
import { button, element, fill, setText } from "../ui/dom.js";

/** @typedef {"failure" | "warning" | "aside" | "remark"} Kind */

export class Talk {
  #last = element("span", { class: "last" });
  #verdict = element("strong", { class: "verdict" });
  #explanation = element("span");
  /** A screen reader has the same from each place's label. */
  #key = element("span", { class: "dot-key", "aria-hidden": "true", hidden: true });
  #status = element(
    "p",
    { role: "status", class: "status" },
    ...[this.#last, " ", this.#verdict, " "],
    element("span", { class: "explanation" }, this.#explanation, " ", this.#key),
  );
  #alert = element("div", { role: "alert", class: "alert" });
  #bar = element("progress", { max: 1, "aria-label": "Loading the game" });
  #amount = element("span");
  #delay = element("span", { "aria-live": "polite" });
  #loading = element(
    "div",
    { class: "loading", hidden: true },
    this.#bar,
    this.#amount,
    this.#delay,
  );
  element = element("div", { class: "talk" }, this.#alert, this.#status, this.#loading);
  /** @type {Record<Kind, (Node | string)[] | null>} */
  #problems = { failure: null, warning: null, aside: null, remark: null };
  #usual = "";

  /**
   * @param {Frame["status"]} status
   * @param {boolean} over
   */
  say({ last, verdict, explanation }, over = false) {
    this.#status.classList.toggle("over", over);
    setText(this.#last, last);
    setText(this.#verdict, verdict);
    this.#usual = explanation;
    this.explain("");
  }

  /** @param {string} text Stands in for the usual explanation; "" brings that back. */
  explain(text) {
    setText(this.#explanation, text || this.#usual);
  }

  /** @param {boolean} shown Whether the board has dots that no piece in hand accounts for. */
  explainDots(shown) {
    if (this.#key.hidden === shown) this.#key.hidden = !shown;
  }

  /** @param {string} text A passing complaint, such as why a pick was refused; "" ends it. */
  remark(text) {
    this.#report("remark", text);
  }

  /**
   * A problem that stays until it is withdrawn with "".
   * @param {string} text
   * @param {Node[]} remedies
   */
  warn(text, ...remedies) {
    this.#report("warning", text, remedies);
  }

  /**
   * Like a warning, but not about the game, and so outlasting its moves.
   * @param {string} text
   * @param {Node[]} remedies
   */
  aside(text, ...remedies) {
    this.#report("aside", text, remedies);
  }

  /** @param {Status} status */
  showLoading({ phase, loaded, total, problem, delay }) {
    this.#report("failure", problem ?? "", [button("Try again", retry)]);
    this.#loading.hidden = phase !== "loading" && phase !== "starting" && !delay;
    this.#bar.hidden = phase === "ready";
    this.#amount.hidden = Boolean(delay);
    setText(this.#delay, delay ?? "");
    this.#bar.value = phase === "starting" ? 1 : loaded / (total || 1);
    // Not megabytes: these are counted uncompressed, and would overstate the download.
    const share = total ? ` ${Math.floor((100 * loaded) / total)}%` : "…";
    this.#amount.textContent = phase === "starting" ? "Starting…" : `Loading${share}`;
  }

  /**
   * @param {Kind} kind
   * @param {string} text
   * @param {Node[]} remedies
   */
  #report(kind, text, remedies = []) {
    if (text === (this.#problems[kind]?.[0] ?? "")) return;
    this.#problems[kind] = text ? [text, ...remedies] : null;
    const shown = Object.entries(this.#problems).map(
      ([name, parts]) => parts && element("p", { class: name }, ...parts),
    );
    fill(this.#alert, ...shown);
  }
}
