// An embedded game: what <lost-game> and an iframe have in common.

import { embeddedPicture } from "../picture/embedded.js";
import { call, Refusal, work } from "../python/requests.js";
import { isReady, watch } from "../python/supervisor.js";
import { CommentaryView } from "../table/commentary.js";
import { Session } from "../table/session.js";
/** @import { Answer, Catalogue, Frame } from "../python/messages.js" */
/** @import { Table } from "../table/table.js" */
import { Typing } from "../table/typing.js";
import { element, fill, setText } from "../ui/dom.js";
import { pairsOf, without, wordOf } from "../ui/fragment.js";
import { Controls } from "./controls.js";
import { Marks } from "./marks.js";
import { legible } from "./record.js";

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
  /** Ends a rest. */
  #rouse = () => {};
  #marks;
  /** Aborted when the board is closed, or shown anew. */
  #showing = new AbortController();
  /** Whether what is on the table was drawn without Python. */
  #showsPicture = false;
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
    return Boolean(this.frame) && without(src, "x-pic") === plain(this.frame?.link ?? "");
  }

  /** @param {string} text */
  caption(text) {
    setText(this.#caption, text);
  }

  /**
   * Resolves when the game, or what is wrong with it, is on show.
   * @param {Settings} settings
   * @param {boolean} afresh Whether to start from `src`, and not from where the game stands.
   * @param {"never" | "first" | "enough"} picture Whether to draw what can be told without
   *   Python, and whether that may do until the reader wants more.
   */
  show(settings, afresh, picture) {
    this.close();
    if (this.#showsPicture) this.table.clear();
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
    this.element.toggleAttribute("data-recorded", Boolean(record));
    this.caption(settings.caption);
    // A puzzle's link that does not yet say that it is one would open with its solution on show.
    const known = mode === "puzzle" ? pairsOf(src).has("x-puzzle") : !record;
    const step =
      mode === "lesson" && !pairsOf(this.#link || src).has("x-lesson") ? "&x-lesson=1" : "";
    this.#controls.show(
      mode,
      null,
      known ? this.#site + plain(this.#link || src) + step : "",
      null,
    );
    this.#typing.show(null);
    this.#moves.element.hidden = true;
    this.#record.hidden = false;
    setText(this.#record, mode === "replay" ? legible(record) : "");
    this.#record.tabIndex = this.#record.textContent ? 0 : -1;
    this.#shown = this.#open(picture, this.#showing.signal);
    return this.#shown;
  }

  /**
   * Shows a position that the page names. A board that does not step starts again from there.
   * @param {string} at
   * @param {boolean} optional Whether it may be mere words, which leave the board as it is.
   */
  async go(at, optional) {
    this.#woken = true;
    this.#rouse();
    this.#speakUp();
    const { signal } = this.#showing;
    await this.#shown;
    const { src: link, record } = this.#settings;
    if (optional && !(await call("study.exhibits.names", { link, record, at })).found) return;
    if (signal.aborted) return;
    if (!this.#stepping || !this.frame || !at.trim()) {
      return this.show({ ...this.#settings, at }, true, "never");
    }
    await this.#session.act("study.exhibits.show", { at });
  }

  /** Stops the game, and any thinking. `show` takes it up again. */
  close() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#rouse();
    this.#session.close();
    this.#studied = null;
    fill(this.#controls.study);
  }

  /**
   * @param {"never" | "first" | "enough"} picture
   * @param {AbortSignal} signal
   */
  async #open(picture, signal) {
    const { src, record, mode } = this.#settings;
    if (!MODES.includes(mode)) {
      const modes = "play, replay, diagram, puzzle or lesson";
      return this.#fail(`This board's mode must be ${modes}, not "${mode.slice(0, 40)}".`);
    }
    if (!src.trim() && !record) {
      return this.#fail("This board has no game. It needs a link in src, or a record in a <pre>.");
    }
    if (picture !== "never" && !isReady()) {
      const awaited = record || STUDIES.includes(mode) || pairsOf(src).has("x-pic");
      const mayRest = picture === "enough" && !this.#woken && Boolean(awaited);
      const drawing = this.#drawPicture(mayRest, signal);
      const drawn = mayRest && (await drawing);
      if (drawn && !signal.aborted && !this.#woken) await this.#rest(drawn === "bare");
    }
    if (signal.aborted) return;
    this.#woken = true;
    try {
      const { link, warning } = await this.#prepare(signal);
      if (signal.aborted) return;
      if (STUDIES.includes(mode)) return await this.#study(link, signal);
      this.table.talk.aside(warning);
      // Only a diagram may show pieces as no game could have them.
      const still = mode === "diagram" && pairsOf(link).has("setup");
      await this.#session.open(still ? `${plain(link)}&embed=diagram` : link, this.#use);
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
    // The problem may name one of its lines.
    if (this.#settings.mode === "replay") setText(this.#record, this.#settings.record);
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
        this.#showsPicture = false;
        void this.#marks.show(frame, this.#settings);
      },
      solved: (puzzle) => this.#report("lost-game-solved", { link: this.#site + puzzle }),
      become: async (next, src) => {
        const plainly = { record: "", at: "", marks: "", arrows: "" };
        const focused = this.element.matches(":focus-within");
        await this.show({ ...this.#settings, ...plainly, mode: next, src }, true, "never");
        if (focused) this.focus();
      },
    });
  }

  /**
   * Resolves when the reader uses the board, or it is closed. A diagram has no use.
   * @param {boolean} bare Whether it lacks its position. Then it wakes once that costs no download.
   */
  async #rest(bare) {
    const over = new AbortController();
    this.element.toggleAttribute("data-resting", true);
    let unwatch = () => {};
    await new Promise((resolve) => {
      if (bare) unwatch = watch(({ phase }) => phase === "ready" && resolve(null));
      this.#rouse = () => resolve(null);
      if (this.#settings.mode === "diagram") return;
      const options = { capture: true, signal: over.signal };
      // A drag ends in no click, and a swipe that scrolls the article in neither of these.
      this.stage.addEventListener("pointerup", resolve, options);
      this.stage.addEventListener("click", resolve, options);
      this.#controls.invitation.addEventListener("click", resolve, options);
    });
    over.abort();
    unwatch();
    if (this.#controls.invitation.matches(":focus")) this.element.focus({ preventScroll: true });
    this.element.toggleAttribute("data-resting", false);
  }

  /**
   * Says what it has drawn, if that will do until the reader wants more.
   * @param {boolean} mayRest
   * @param {AbortSignal} signal
   */
  async #drawPicture(mayRest, signal) {
    const settings = this.#link ? { ...this.#settings, src: this.#link } : this.#settings;
    const paint = this.#catalogue && (await embeddedPicture(settings, this.#catalogue));
    if (signal.aborted || this.frame || isReady()) return false;
    const annotations = paint?.(this.table, this.playable, mayRest) ?? null;
    this.#showsPicture = Boolean(paint);
    this.#marks.draw(annotations ?? {});
    const { record, mode, at } = settings;
    if (annotations) return "picture";
    return mode !== "diagram" && !!(record || at || STUDIES.includes(mode)) && "bare";
  }

  #speakUp() {
    this.#status.removeAttribute("aria-live");
    this.table.event.element.ariaLive = this.#said.ariaLive = "polite";
  }

  async #restart() {
    // By its frame's link, so that a game dealt by chance has the same deal.
    await this.#session.open(this.#marks.first?.link ?? this.#settings.src, this.#use);
    if (!this.frame) return;
    this.#report("lost-game-move", { link: this.#site + plain(this.frame.link), cause: "restart" });
  }

  /**
   * @param {Answer} answer
   * @param {Frame | null} previous
   */
  #arrived({ frame, tab, cause }, previous) {
    const { mode, src } = this.#settings;
    // A damaged link keeps its warning until the reader goes on from it.
    this.#link = tab.warning ? this.#link || src : tab.link;
    this.#showsPicture = false;
    void this.#marks.show(frame, this.#settings);
    const link = this.#site + plain(frame.link);
    this.#controls.show(
      mode,
      frame,
      this.#site + plain(tab.address || frame.link),
      this.#marks.first,
    );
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

/**
 * A fragment, as the full site should open it.
 * @param {string} link
 */
function plain(link) {
  return without(link, "embed");
}
