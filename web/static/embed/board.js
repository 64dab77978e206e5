// An embedded game: what <lost-game> and an iframe have in common.

import { call, Refusal, work } from "../python/requests.js";
import { isReady, start } from "../python/supervisor.js";
import { CommentaryView } from "../table/commentary.js";
import { Session } from "../table/session.js";
/** @import { Answer, Catalogue, Frame } from "../python/messages.js" */
/** @import { Table } from "../table/table.js" */
import { Typing } from "../table/typing.js";
import { element, fill, setText } from "../ui/dom.js";
import { pairsOf, without, wordOf } from "../ui/fragment.js";
import { Controls } from "./controls.js";
import { Marks } from "./marks.js";
import { drawPicture } from "./picture.js";

/**
 * @typedef {object} Settings
 * @property {string} src
 * @property {string} record In place of `src`, unless it is empty.
 * @property {string} mode
 * @property {string} caption
 * @property {string} marks
 * @property {string} arrows
 * @property {string} at
 */
/** @typedef {(type: string, detail: { link: string, cause?: string, at?: string }) => void} Report */

const STUDIES = ["puzzle", "lesson"];
const MODES = ["play", "replay", "diagram", ...STUDIES];
const BEFORE_MOVES = /^[^{]*?(?=\{|^\d+\.)/m;

export class Board {
  #session;
  #controls;
  #typing;
  #site;
  #catalogue;
  #report;
  #status;
  #caption = element("figcaption", { dir: "auto" });
  #moves = new CommentaryView((bookmark) => this.#session.show(bookmark));
  /** Where the moves will be, until Python has read them. */
  #record = element("pre", { class: "embed-record" });
  /** The comment on the position, for a screen reader. */
  #said = element("p", { class: "unseen" });
  /** @type {Settings} */
  #settings = { src: "", record: "", mode: "play", caption: "", marks: "", arrows: "", at: "" };
  /** Where the game stands. It is "" until the settings have been made into a link. */
  #link = "";
  /** @type {Frame | null} The position in which a puzzle or a lesson awaits a move. */
  #studied = null;
  /** @type {Promise<unknown>} */
  #shown = Promise.resolve();
  #endRest = () => {};
  #marks;
  /** Aborted when the board is closed, or shown anew. */
  #showing = new AbortController();
  /** Whether Python has been asked for. From then on no picture is enough. */
  #woken = false;

  /**
   * @param {Table} table Its parts are moved into this board's `element`.
   * @param {string} site
   * @param {Catalogue | null} catalogue
   * @param {Report} report
   */
  constructor(table, site, catalogue, report) {
    this.table = table;
    this.#site = site;
    this.#catalogue = catalogue;
    this.#report = report;
    this.#marks = new Marks(table, () => this.frame);
    this.#session = new Session(table, (answer, previous) => this.#arrived(answer, previous));
    this.#controls = new Controls(this.#session, () => this.#restart());
    this.#typing = new Typing(table, (text) => this.#session.enter(text));
    this.stage = element("div", { class: "embed-stage" }, table.board);
    this.side = element(
      "div",
      { class: "embed-side" },
      table.note,
      this.#caption,
      table.event.element,
      table.seats.element,
      table.talk.element,
      this.#typing.element,
      table.words,
      table.sheets,
      element("div", { class: "embed-moves" }, this.#record, this.#moves.element),
      this.#said,
      this.#controls.element,
    );
    this.element = element("figure", { class: "embed", tabindex: -1 }, this.stage, this.side);
    this.element.addEventListener("keydown", (event) => this.#controls.onKey(event));

    // Boards that load as a reader passes them should not talk over the article.
    this.#status = /** @type {HTMLElement} */ (table.talk.element.querySelector("[role=status]"));
    this.#status.ariaLive = table.event.element.ariaLive = "off";
    for (const type of ["click", "pointerdown", "focusin"]) {
      this.element.addEventListener(type, () => this.#speakUp());
    }
    const used = () => this.#settings.mode === "diagram" || this.wake();
    // A drag ends in no click, and a swipe that scrolls the article in neither of these.
    this.stage.addEventListener("pointerup", used, { capture: true });
    this.stage.addEventListener("click", used, { capture: true });
    this.#controls.invitation.addEventListener("click", used);
  }

  get frame() {
    return this.#session.frame ?? this.#studied;
  }

  /** Whether a tap on a picture of the board means a move. */
  get playable() {
    return ["play", "puzzle"].includes(this.#settings.mode);
  }

  /** The position on show, as `go` takes it. */
  get at() {
    return this.#session.frame && nameOf(this.#session.frame);
  }

  get #use() {
    const { mode } = this.#settings;
    return mode === "replay" || mode === "diagram" ? mode : "play";
  }

  get #stepping() {
    return this.#use !== "play";
  }

  focus() {
    if (!this.#controls.focus()) this.table.places.focus();
  }

  /**
   * Whether this is an address of the game just as it stands.
   * @param {string} src
   */
  isAt(src) {
    return (
      Boolean(this.frame) && without(src, "x-pic") === without(this.frame?.link ?? "", "embed")
    );
  }

  /** Goes on to Python, where a picture would have done. */
  wake() {
    this.#woken = true;
    this.#endRest();
  }

  /** @param {string} text */
  caption(text) {
    setText(this.#caption, text);
  }

  /**
   * Resolves when the game, or what is wrong with it, is on show.
   * @param {Settings} settings
   * @param {boolean} afresh Whether to start from `src`, and not from where the game stands.
   */
  show(settings, afresh) {
    if (!this.frame) this.table.clear();
    this.close();
    const [was, mode] = [this.#settings, settings.mode.trim().toLowerCase() || "play"];
    const recast = mode !== was.mode && [mode, was.mode].some((each) => STUDIES.includes(each));
    this.#settings = { ...settings, mode };
    if (afresh || recast) this.#link = "";
    if (!this.#link || settings.marks !== was.marks || settings.arrows !== was.arrows) {
      this.#marks.first = null;
    }
    const { src, record } = settings;
    this.element.dataset.mode = mode;
    this.element.toggleAttribute("data-noted", Boolean(record) || pairsOf(src).has("x-notes"));
    this.caption(settings.caption);
    // A puzzle's link that does not yet say that it is one would open with its solution on show.
    const known = mode === "puzzle" ? pairsOf(src).has("x-puzzle") : !record;
    const link = this.#link || src;
    const step = mode === "lesson" && !pairsOf(link).has("x-lesson") ? "&x-lesson=1" : "";
    this.#controls.show(mode, null, known ? this.#onSite(link) + step : "", null);
    this.#typing.show(null);
    this.#moves.element.hidden = true;
    this.#record.hidden = false;
    setText(this.#record, mode === "replay" ? record.replace(BEFORE_MOVES, "").trim() : "");
    this.#record.tabIndex = this.#record.textContent ? 0 : -1;
    this.#shown = this.#open(this.#showing.signal);
    return this.#shown;
  }

  /**
   * Shows a position that the page names. A board that does not step starts again from there.
   * @param {string} at
   * @param {boolean} optional Whether it may be mere words, which leave the board as it is.
   */
  async go(at, optional) {
    this.wake();
    this.#speakUp();
    const { signal } = this.#showing;
    await this.#shown;
    const { src: link, record } = this.#settings;
    if (optional && !(await call("study.exhibits.names", { link, record, at })).found) return;
    if (signal.aborted) return;
    if (!this.#stepping || !this.frame || !at.trim()) {
      return this.show({ ...this.#settings, at }, true);
    }
    await this.#session.act("study.exhibits.show", { at });
  }

  /** Stops the game, and any thinking. `show` takes it up again. */
  close() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#endRest();
    this.#session.close();
    this.#studied = null;
    fill(this.#controls.study);
  }

  /** @param {AbortSignal} signal */
  async #open(signal) {
    const { src, record, mode } = this.#settings;
    if (!MODES.includes(mode)) {
      const modes = "play, replay, diagram, puzzle or lesson";
      return this.#fail(`This board's mode must be ${modes}, not "${mode.slice(0, 40)}".`);
    }
    if (!src.trim() && !record) {
      return this.#fail("This board has no game. It needs a link in src, or a record in a <pre>.");
    }
    if (!this.#woken && !record && !isReady()) await this.#restOnPicture(signal);
    if (signal.aborted) return;
    this.#woken = true;
    try {
      const { link, warning } = await this.#prepare(signal);
      if (signal.aborted) return;
      if (STUDIES.includes(mode)) return await this.#study(link, signal);
      this.table.talk.aside(warning);
      // Only a diagram may show pieces as no game could have them.
      const lenient = mode === "diagram" && pairsOf(link).has("setup");
      await this.#session.open(
        lenient ? `${without(link, "embed")}&embed=diagram` : link,
        this.#use,
      );
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) console.error(error);
      const reason = error instanceof Refusal ? error.message : "Try reloading the page.";
      this.#fail(`This ${record ? "record" : "board"} cannot be shown. ${reason}`);
    }
  }

  /** @param {string} problem */
  #fail(problem) {
    this.table.clear();
    this.table.talk.warn(problem);
  }

  /** @param {AbortSignal} signal */
  async #prepare(signal) {
    const { src: link, record, mode, at } = this.#settings;
    const turns = wordOf(link, "x-puzzle");
    const ready = { link: this.#link || link, warning: "" };
    const wanting = record || (at.trim() && mode !== "lesson") || (mode === "puzzle" && !turns);
    if (this.#link || !wanting) return ready;
    return (
      (await work("study.exhibits.prepare", { link, record, mode, at, turns }, signal)) ?? ready
    );
  }

  /**
   * @param {string} link
   * @param {AbortSignal} signal
   */
  async #study(link, signal) {
    const { mode } = this.#settings;
    const { solve, teach } = await import("./study.js");
    if (signal.aborted) return;
    this.table.talk.aside("");
    await (mode === "puzzle" ? solve : teach)(link, {
      table: this.table,
      side: this.#controls.study,
      signal,
      arrived: (address, frame) => {
        this.#link = address;
        this.#studied = frame;
        this.#controls.show(mode, null, this.#site + address, null);
        void this.#marks.show(frame, this.#settings);
      },
      solved: (puzzle) => this.#report("lost-game-solved", { link: this.#site + puzzle }),
      become: async (next, src) => {
        const cleared = { record: "", at: "", marks: "", arrows: "" };
        const focused = this.element.matches(":focus-within");
        await this.show({ ...this.#settings, ...cleared, mode: next, src }, true);
        if (focused) this.focus();
      },
    });
  }

  /**
   * Resolves when Python is wanted: at once, unless there is a picture that will do for now.
   * @param {AbortSignal} signal
   */
  async #restOnPicture(signal) {
    if (this.#settings.mode !== "lesson" && !pairsOf(this.#settings.src).has("x-pic")) start();
    const wanted = () => !signal.aborted && !isReady();
    const annotations =
      this.#catalogue && (await drawPicture(this.table, this.#settings, this.#catalogue, wanted));
    if (!annotations) return;
    this.#marks.draw(annotations);
    if (this.#woken) return;
    this.element.toggleAttribute("data-resting", true);
    await new Promise((resolve) => (this.#endRest = () => resolve(null)));
    if (this.#controls.invitation.matches(":focus")) this.element.focus({ preventScroll: true });
    this.element.toggleAttribute("data-resting", false);
  }

  /** @param {string} link */
  #onSite(link) {
    return this.#site + without(link, "embed");
  }

  #speakUp() {
    this.#status.removeAttribute("aria-live");
    this.table.event.element.ariaLive = this.#said.ariaLive = "polite";
  }

  async #restart() {
    // By its frame's link, so that a game dealt by chance has the same deal.
    await this.#session.open(this.#marks.first?.link ?? this.#settings.src, this.#use);
    if (!this.frame) return;
    this.#report("lost-game-move", { link: this.#onSite(this.frame.link), cause: "restart" });
  }

  /**
   * @param {Answer} answer
   * @param {Frame | null} previous
   */
  #arrived({ frame, tab, cause }, previous) {
    const { mode, src } = this.#settings;
    // A damaged link keeps its warning until the reader goes on from it.
    this.#link = tab.warning ? this.#link || src : tab.link;
    void this.#marks.show(frame, this.#settings);
    const link = this.#onSite(frame.link);
    this.#controls.show(mode, frame, this.#onSite(tab.address || frame.link), this.#marks.first);
    this.#typing.show(mode === "diagram" ? null : frame);
    if (mode === "replay") this.#list(frame);
    if (!this.#stepping) {
      if (cause === "move" || cause === "undo") this.#report("lost-game-move", { link, cause });
    } else if (previous && nameOf(previous) !== nameOf(frame)) {
      this.#report("lost-game-step", { link, at: nameOf(frame) });
    }
  }

  /** @param {Frame} frame */
  #list(frame) {
    const told = frame.commentary;
    this.#record.hidden = true;
    this.#moves.element.hidden = false;
    this.#moves.show(frame);
    setText(this.#said, told ? `${told.note.comment} ${told.drawings}` : "");
    if (told?.lost) this.table.talk.aside(told.lost);
  }
}

/**
 * A position as `at` gives it: how many of the game's moves, and then those of any side line.
 * @param {Frame} frame
 */
function nameOf({ at, commentary }) {
  const line = commentary?.line ?? [];
  return line.length ? `${at - line.length}:${line.join(".")}` : String(at);
}
