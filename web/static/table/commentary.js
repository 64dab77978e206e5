// A game's moves as a book sets them, with marks, comments and side lines. It needs commentary.css.

/** @import { Bookmark, Commentary, Entry, Frame } from "../python/messages.js" */
import { element, fill } from "../ui/dom.js";
import { numbersOf } from "./rounds.js";

/** @typedef {Pick<Commentary, "opening" | "entries" | "sequels">} Told */

/** @type {Record<string, [meaning: string, tone: string]>} */
export const MARKS = {
  "!": ["good move", "good"],
  "!!": ["brilliant move", "good"],
  "!?": ["interesting move", "open"],
  "?!": ["doubtful move", "open"],
  "?": ["mistake", "bad"],
  "??": ["blunder", "bad"],
};

export class CommentaryView {
  element = element("div", { class: "commentary", role: "group", "aria-label": "Moves" });
  /** @type {Map<Element, Bookmark>} Each move's button, in the order of reading. */
  #moves = new Map();
  /** What is written, whichever move is current. */
  #written = "";
  /** @type {string[]} */
  #players = [];
  #go;

  /**
   * The list is one stop for Tab. Up and Down go through it as it is read, side lines included;
   * Left and Right are left to whoever steps through the game.
   * @param {(bookmark: Bookmark) => unknown} go
   */
  constructor(go) {
    this.#go = go;
    this.element.addEventListener("click", ({ target }) => {
      const move = target instanceof Element && target.closest("button");
      if (move) this.#visit(move);
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    // It may be given its room only after its moves.
    new ResizeObserver(() => this.#reveal()).observe(this.element);
  }

  /** @param {Pick<Frame, "commentary" | "turns" | "at" | "seats">} frame With notes or without. */
  show(frame) {
    const { opening, entries, sequels } = frame.commentary ?? bare(frame);
    const focused = this.element.matches(":focus-within");
    this.#players = frame.seats.map(({ name, title }) => name || title);
    const all = [this.#players, opening, entries, sequels];
    const written = JSON.stringify(all, (key, value) => (key === "current" ? 0 : value));
    if (written !== this.#written) {
      this.#written = written;
      this.#moves.clear();
      fill(this.element, comment(opening), ...this.#line(entries), ...this.#sideLines(sequels));
    }
    const index = read([entries, ...sequels]).findIndex(({ current }) => current);
    const moves = [...this.element.querySelectorAll("button")];
    for (const [at, move] of moves.entries()) {
      move.ariaCurrent = at === index ? "step" : null;
      move.tabIndex = at === Math.max(index, 0) ? 0 : -1;
    }
    if (focused) moves[Math.max(index, 0)]?.focus({ preventScroll: true });
    this.#reveal();
  }

  /**
   * A run of moves goes on until a comment or a side line breaks it.
   * @param {Entry[]} entries
   */
  #line(entries) {
    const parts = [];
    let run = null;
    for (const entry of entries) {
      const numbered = !run || entry.number.endsWith(".");
      if (!run) {
        run = element("div", { class: "commentary-run" });
        parts.push(run);
      }
      run.append(this.#move(entry, numbered), " ");
      if (!entry.comment && !entry.sideLines.length) continue;
      parts.push(comment(entry.comment), ...this.#sideLines(entry.sideLines));
      run = null;
    }
    return parts;
  }

  /**
   * @param {Entry[][]} lines
   * @returns {HTMLElement[]}
   */
  #sideLines(lines) {
    const attributes = { class: "commentary-side", role: "group", "aria-label": "Side line" };
    return lines.map((line) => element("div", attributes, ...this.#line(line)));
  }

  /**
   * @param {Entry} entry
   * @param {boolean} numbered
   */
  #move({ seat, number, text, mark, drawn, bookmark }, numbered) {
    const [meaning, tone] = MARKS[mark] ?? [];
    const about = [this.#players[seat - 1], meaning, drawn && "with drawings"].filter(Boolean);
    const move = element(
      "button",
      {
        type: "button",
        class: drawn && "drawn",
        title: about.join(", "),
        "aria-label": `${number} ${text}${mark}, ${about.join(", ")}`,
      },
      numbered && element("span", { class: "commentary-number" }, `${number}\u00a0`),
      text,
      mark && element("b", { class: `commentary-${tone}` }, mark),
    );
    this.#moves.set(move, bookmark);
    return move;
  }

  /** @param {Element} move */
  #visit(move) {
    const bookmark = this.#moves.get(move);
    if (bookmark) this.#go(bookmark);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    const moves = [...this.element.querySelectorAll("button")];
    const from = moves.findIndex((move) => move.matches(":focus"));
    // At the start the first move holds the focus, though it is yet to be played.
    const move = moves[this.element.querySelector("[aria-current]") ? from + way : way - 1];
    move?.focus({ preventScroll: true });
    if (move) this.#visit(move);
  }

  /** Not `scrollIntoView`, which would move the page too. The move's comment is shown with it. */
  #reveal() {
    const list = this.element;
    const move = list.querySelector("[aria-current]");
    if (!move) return list.scrollTo(0, 0);
    const said = move.nextElementSibling ? null : move.parentElement?.nextElementSibling;
    const { top } = move.getBoundingClientRect();
    const { bottom } = (said?.matches(".commentary-comment") ? said : move).getBoundingClientRect();
    const box = list.getBoundingClientRect();
    const spare = Math.max((box.height - (bottom - top)) / 2, 4);
    const margin = Math.min(spare, 24);
    if (top < box.top + margin || bottom > box.bottom - margin) {
      list.scrollTop += top - box.top - spare;
    }
  }
}

/** @param {string} text */
export function paragraphs(text) {
  return text ? text.split("\n").map((line) => element("p", { dir: "auto" }, line)) : [];
}

/** @param {string} text */
function comment(text) {
  return text ? element("div", { class: "commentary-comment" }, ...paragraphs(text)) : null;
}

/**
 * @param {Entry[][]} lines
 * @returns {Entry[]} In the order of reading.
 */
function read(lines) {
  return lines.flat().flatMap((entry) => [entry, ...read(entry.sideLines)]);
}

/**
 * @param {Pick<Frame, "turns" | "at">} frame One with no notes.
 * @returns {Told}
 */
function bare({ turns, at: shown }) {
  const numbers = numbersOf(turns);
  const entries = turns.map(({ seat, text, at }, index) => {
    const before = turns[index - 1];
    return {
      ...{ seat, text, number: numbers[index], bookmark: { at, line: [] } },
      ...{ mark: "", comment: "", drawn: false, sideLines: [] },
      current: (before?.at ?? 0) < shown && shown <= at,
    };
  });
  return { opening: "", entries, sequels: [] };
}
