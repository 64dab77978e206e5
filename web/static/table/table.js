// One board with its seats, words and status. It shows frames and reports moves.

import { Pending, pendingWords } from "../picture/pending.js";
/** @import { Badge, Card, Frame, Scene } from "../python/messages.js" */
import { element, fill } from "../ui/dom.js";
import { spendTap } from "../ui/taps.js";
import { Canvas } from "./canvas.js";
import { allowDragging } from "./drag.js";
import { EventBanner } from "./event.js";
import { Places, pickOf, showBadge } from "./places.js";
import { Previews } from "./previews.js";
import { Seats } from "./seats.js";
import { Selection } from "./selection.js";
import { Talk } from "./talk.js";

/**
 * Whoever is in charge of the game on the table.
 * @typedef {object} Host
 * @property {(move: string) => void} move Must lead to `show` or `resume`.
 * @property {(picks: string[]) => void} refuse
 * @property {(display: { level: number }) => void} [show]
 * @property {() => void} [skip] Hurries through the computer's solo.
 */

const DROPPED = "The link's picture did not match its game, so your move was not played.";

/** @returns {typeof import("../ui/address.js").memory} */
export function shortMemory() {
  const remembered = {};
  return { read: () => remembered, keep: (changes) => void Object.assign(remembered, changes) };
}

export class Table {
  canvas = new Canvas();
  places = new Places();
  seats = new Seats((level) => this.host?.show?.({ level }));
  talk = new Talk();
  event = new EventBanner();
  words = element("div", { class: "words" });
  /** Forms and tables, in a game that has them. */
  sheets = element("div", { class: "sheets" });
  note = element("p", { class: "note" });
  board = element(
    "div",
    { class: "board", hidden: true },
    this.canvas.element,
    this.places.element,
  );
  /** @type {Host | null} */
  host = null;
  /** What is begun on the table and not yet played. The site's own outlasts a reload. */
  memory = shortMemory();
  /** The game on show, as Python must be told it. */
  link = "";

  #selection = new Selection();
  #previews = new Previews();
  #skip = element("button", { type: "button" }, "Skip the computer's moves");
  /** @type {Badge[]} */
  #badges = [];
  /** @type {string[] | null} Picks made while an action is on its way to Python; null otherwise. */
  #waiting = null;
  /** @type {number | null} */
  #mover = null;
  #landed = "";
  /** @type {Pending | null} For as long as a link's picture is on show. */
  #pending = null;
  /** @type {Promise<import("./sheets.js").SheetsPanel> | undefined} Only some games need it. */
  #sheetsPanel;

  constructor() {
    for (const surface of [this.places.element, this.words]) {
      surface.addEventListener("click", ({ target, detail }) => {
        // The second of a double click would take back the pending move that the first has made.
        const repeated = this.#pending?.picks.at(-1) === pickOf(target);
        if (detail > 1 && repeated) return;
        if (target === this.#skip) this.host?.skip?.();
        else this.pick(pickOf(target));
      });
      surface.addEventListener("keydown", (event) => event.key === "Escape" && this.#cancel(event));
    }
    // A pointer leaves focus alone, so that the arrow keys go on stepping through the game.
    this.places.element.addEventListener("mousedown", (event) => event.preventDefault());
    allowDragging(this.places.element, {
      canLift: (place) =>
        this.#pending
          ? this.#pending.picture.picks > 1 && this.places.occupied(place)
          : !this.#waiting && this.#selection.sources.has(place),
      balk: (place) => this.#balk(place),
      lift: (place) => {
        (this.#pending ?? this.#selection).picks = [place];
        this.#mark();
      },
      carry: (place, x, y) => this.canvas.lift(place, this.places.locate(x, y)),
      drop: (place, target) => this.#drop(place, target),
    });
  }

  /**
   * @param {Frame} frame
   * @param {object} how
   * @param {string} [how.link] The whole game, if the frame's link leaves something out.
   * @param {number} [how.moves] How many moves of the last turn to show happening,
   * @param {number} [how.leadIn] and after how many milliseconds.
   * @param {boolean} [how.open] Whether a person may move.
   * @param {boolean} [how.skippable] Whether to offer the host's `skip`.
   * @param {boolean} [how.final] False if another frame is on its way, which picks must wait for.
   */
  show(frame, how = {}) {
    let {
      link = frame.link,
      moves = 0,
      leadIn = 0,
      open = true,
      skippable = false,
      final = true,
    } = how;
    this.link = link;
    const [previous, pending] = [this.#selection, this.#pending];
    const foreseen = pending?.picture.drawing === frame.picture;
    // A position that has been on show does not jump back to replay its last turn.
    if (foreseen) moves = 0;
    // There one move may be many hops.
    if (moves && !frame.card.can.rules) moves = Infinity;
    this.#lay(frame.scene, moves, leadIn);
    this.showCard(frame.card);
    this.event.show(frame.event);
    if (moves && !leadIn) this.places.strike(frame.taken);
    void this.#previews.ask(open && frame.moves.length ? link : "", () => {
      if (!this.#waiting) this.#mark();
    });
    this.#selection = open ? new Selection(frame.moves, frame.held) : new Selection();
    // The same position drawn again, flipped or now by Python, keeps the piece in hand.
    if (!moves && String(previous.moves) === String(this.#selection.moves)) {
      this.#selection.picks = previous.picks;
    }
    // A player who moves again keeps hold of the piece that he has just moved.
    if (frame.turn === this.#mover) this.#selection.offer(this.#landed);
    [this.#mover, this.#landed] = [frame.turn, ""];
    const { level } = frame.display;
    this.seats.show(frame, level === null ? null : { level, names: frame.card.levels });
    this.talk.say(frame.status, frame.turn === null);
    this.#showWords(open ? frame.words : [], skippable);
    this.#showSheets(frame, open);
    if (final || !this.#waiting) this.resume();
    if (!pending?.picks.length) return;
    if (!foreseen) return this.talk.remark(DROPPED);
    for (const pick of pending.picks) if (!this.#choose(pick)) break;
  }

  /**
   * What a link says that it shows. Picks wait for the next frame.
   * @param {import("../picture/key.js").Picture} picture
   * @param {Card} card
   */
  showPicture(picture, card) {
    this.showScene(picture.scene, card.note);
    this.showCard(card);
    this.seats.show({ ...picture, sheets: null });
    this.talk.say({ last: "", verdict: picture.verdict, explanation: "" }, picture.turn === null);
    this.#pending = new Pending(picture);
    this.resume();
  }

  /**
   * A board on which nothing can be picked.
   * @param {Scene | null} scene
   */
  showScene(scene, note = "") {
    this.#lay(scene, 0, 0);
    this.note.textContent = note;
    this.event.show("");
    this.talk.explainDots(false);
    this.board.classList.remove("wordy");
    void this.#previews.ask("", () => {});
  }

  /** @param {Card} card */
  showCard({ note, wordy }) {
    this.board.classList.toggle("wordy", wordy);
    if (note !== this.note.textContent) this.note.textContent = note;
  }

  /**
   * @param {Scene | null} scene
   * @param {number} moves
   * @param {number} leadIn
   */
  #lay(scene, moves, leadIn) {
    this.board.hidden = !scene;
    this.#selection = new Selection();
    this.#pending = null;
    this.#badges = [];
    this.talk.remark("");
    if (!scene) return;
    this.board.style.setProperty("--aspect", String(scene.width / scene.height));
    this.board.style.setProperty("--across", String(scene.width));
    this.canvas.show(scene, moves, leadIn);
    this.places.show(scene);
  }

  /** Forgets the game on the table, and any picks that were made on it. */
  clear() {
    this.release();
    this.showScene(null);
    this.seats.show(null);
    this.#showWords([]);
    this.#showSheets(null, false);
    this.talk.say({ last: "", verdict: "", explanation: "" });
    this.talk.warn("");
  }

  /** Puts the keyboard where the next move is made. */
  focus() {
    const control = this.sheets.querySelector("button, input, summary");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    else this.places.focus();
  }

  /** @param {Record<string, string>} typed For the sheet of the person to move. */
  async fillSheet(typed) {
    (await this.#sheetsPanel)?.suggest(typed);
  }

  /** Makes picks wait for `resume`, or for the next frame. */
  hold() {
    this.#waiting ??= [];
    this.board.ariaBusy = "true";
  }

  /** Ends the wait, and gives the picks that were made in it. */
  release() {
    const waiting = this.#waiting ?? [];
    this.#waiting = this.board.ariaBusy = null;
    return waiting;
  }

  /** Takes picks again, first those that were made while it waited. */
  resume() {
    const waiting = this.release();
    this.#mark();
    if (this.#selection.moves.length) for (const pick of waiting) this.pick(pick);
  }

  /** @param {Badge[]} badges Best first. */
  showBadges(badges) {
    this.#badges = badges;
    this.#mark();
  }

  /** @param {string | undefined} pick */
  pick(pick) {
    if (!pick) return;
    if (this.#waiting) return void this.#waiting.push(pick);
    if (!this.#pending?.picture.picks) return void this.#choose(pick);
    this.#pending.add(pick);
    this.memory.keep({ picks: this.#pending.picks }, true);
    this.#mark();
  }

  /**
   * Says whether the move is still being made: neither finished nor refused.
   * @param {string} pick
   */
  #choose(pick) {
    const picked = this.#selection.pick(pick);
    this.talk.remark("");
    if (picked && "refused" in picked) this.host?.refuse(picked.refused);
    else if (picked) this.submit(picked.move);
    else this.#mark();
    return !picked;
  }

  /** @param {string} move */
  submit(move) {
    spendTap();
    this.#landed = move.split("-").slice(1).at(-1) ?? "";
    this.hold();
    this.#selection.clear();
    const none = new Set();
    this.places.mark({
      selected: move.split("-"),
      targets: none,
      sources: none,
      badges: new Map(),
    });
    this.host?.move(move);
  }

  /**
   * @param {string} place
   * @param {string | undefined} target
   */
  #drop(place, target) {
    const { targets, free } = this.#selection;
    const lands = target !== undefined && (free ? target !== place : targets.has(target));
    this.canvas.lift(place, lands ? this.places.centre(target) : null);
    if (lands || (this.#pending && target !== place)) this.pick(target);
    else if (target && target !== place) this.host?.refuse([place, target]);
  }

  /** @param {string} place */
  #balk(place) {
    const { targets, held } = this.#selection;
    if (this.#waiting || this.#pending || !this.places.occupied(place) || targets.has(place))
      return;
    this.host?.refuse([...held, place]);
  }

  /** @param {KeyboardEvent} event */
  #cancel(event) {
    if (this.#selection.picks !== this.#selection.held) event.stopPropagation();
    this.cancel();
  }

  cancel() {
    if (this.#pending) this.#pending.picks = [];
    if (this.#pending) this.memory.keep({ picks: [] });
    this.#selection.clear();
    this.talk.remark("");
    this.#mark();
  }

  /** @param {Frame["words"]} words */
  #showWords(words, skippable = false) {
    // A button that was replaced at each of the computer's moves could hardly be pressed.
    if (skippable && this.words.contains(this.#skip)) return;
    const root = /** @type {Document | ShadowRoot} */ (this.words.getRootNode());
    const focused = this.words.contains(root.activeElement);
    const buttons = words.map(({ pick, label }) =>
      element("button", { type: "button", "data-pick": pick }, label),
    );
    fill(this.words, ...(skippable ? [this.#skip] : buttons));
    if (focused) this.places.focus();
  }

  /**
   * @param {Frame | null} frame
   * @param {boolean} open
   */
  #showSheets(frame, open) {
    if (frame?.sheets)
      this.#sheetsPanel ??= import("./sheets.js").then(({ SheetsPanel }) => new SheetsPanel(this));
    this.#sheetsPanel?.then(
      (panel) => panel.show(frame, open),
      () => frame?.sheets && this.talk.warn("The sheets could not be loaded. Reload the page."),
    );
  }

  #mark() {
    const { targets, sources } = this.#selection;
    const { picks } = this.#pending ?? this.#selection;
    this.places.element.classList.toggle("pending", Boolean(this.#pending));
    // A move that begins with a button, such as placing a reserve, is not what the prompt describes.
    const held = this.words.querySelector(`[data-pick="${CSS.escape(picks[0] ?? "")}"]`);
    const where = held ? `${held.firstChild?.textContent}: choose where.` : "";
    this.talk.explain(this.#pending ? pendingWords(picks.join("-")) : where);
    /** @type {Map<string, Badge>} Each next pick shows the best of the moves that it leads to. */
    const badges = new Map();
    for (const badge of this.#badges) {
      const parts = badge.move.split("-");
      const follows = picks.every((pick, index) => parts[index] === pick);
      const pick = parts.length === 1 ? parts[0] : follows && parts[picks.length];
      if (pick && !badges.has(pick)) badges.set(pick, badge);
    }
    const { free } = this.#selection;
    this.words.classList.toggle("free", free);
    this.places.element.classList.toggle("choosing", free || picks.length > 0);
    const previews = this.#previews.after(picks, targets);
    this.places.mark({ selected: picks, targets, sources, badges, previews });
    const dotted = (/** @type {string} */ pick) =>
      this.places.centre(pick) && !this.places.occupied(pick);
    this.talk.explainDots(!picks.length && [...targets].some(dotted));
    for (const word of this.words.querySelectorAll("button")) {
      const pick = word.dataset.pick ?? "";
      if (sources.has(pick) || free) word.ariaPressed = String(picks.includes(pick));
      // With a piece in hand, a board without rules offers only what can be done to that piece.
      const useful = this.places.centre(picks[0] ?? "") ? targets : sources;
      word.hidden = free && !useful.has(pick) && !picks.includes(pick);
      word.classList.toggle("primary", this.#selection.moves.length === 1);
      showBadge(word, badges.get(pick));
    }
  }
}
