// An embedded game: what <lost-game> and an iframe have in common.

import { call, Refusal } from "../python/requests.js";
import { isReady } from "../python/supervisor.js";
import { fetchOpening, showOpening } from "../table/opening.js";
import { Session } from "../table/session.js";
/** @import { Catalogue, Frame, Shape } from "../python/messages.js" */
/** @import { Cause } from "../table/session.js" */
/** @import { Table } from "../table/table.js" */
import { Typing } from "../table/typing.js";
import { element, setText } from "../ui/dom.js";
import { pairsOf, without } from "../ui/fragment.js";
import { Controls } from "./controls.js";

/**
 * @typedef {object} Settings
 * @property {string} src
 * @property {string} mode
 * @property {string} caption
 * @property {string} marks
 * @property {string} arrows
 */
/** @typedef {{ link: string, cause: "move" | "undo" | "restart" }} News */
/** @typedef {{ shapes?: Shape[], alt?: string, problem?: string }} Annotations */

const MODES = ["play", "replay", "diagram"];

export class Board {
  #session;
  #controls;
  #typing;
  #site;
  #catalogue;
  #report;
  #status;
  #caption = element("figcaption", { dir: "auto" });
  /** @type {Settings} */
  #settings = { src: "", mode: "play", caption: "", marks: "", arrows: "" };
  /** Where the game stands: the `src`, until something is done to it. */
  #link = "";
  /** @type {Frame | null} The game as `src` gives it. Marks and arrows belong to its position. */
  #first = null;
  /** @type {Annotations} */
  #annotations = {};
  /** Aborted once a sketch would come too late. */
  #showing = new AbortController();
  /** Whether what is on the table was drawn without Python. */
  #sketched = false;
  /** Whether Python has been asked for. From then on no picture is enough. */
  #woken = false;

  /**
   * @param {Table} table Its parts are moved into this board's `element`.
   * @param {string} site
   * @param {Catalogue | null} catalogue
   * @param {(news: News) => void} report
   */
  constructor(table, site, catalogue, report) {
    this.table = table;
    this.#site = site;
    this.#catalogue = catalogue;
    this.#report = report;
    this.#session = new Session(table);
    this.#session.listeners.add((frame, cause) => {
      // Listeners hear of a frame just before the table shows it.
      if (frame) queueMicrotask(() => frame === this.frame && this.#arrived(frame, cause));
    });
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
      this.#controls.element,
    );
    this.element = element("figure", { class: "embed", tabindex: -1 }, this.stage, this.side);
    this.element.addEventListener("keydown", (event) => this.#controls.onKey(event));

    // Boards that load as a reader passes them should not talk over the article.
    this.#status = /** @type {HTMLElement} */ (table.talk.element.querySelector("[role=status]"));
    this.#status.ariaLive = table.event.element.ariaLive = "off";
    for (const type of ["click", "pointerdown", "focusin"]) {
      this.element.addEventListener(type, () => {
        this.#status.removeAttribute("aria-live");
        table.event.element.ariaLive = "polite";
      });
    }
  }

  get frame() {
    return this.#session.frame;
  }

  get playable() {
    return this.#session.playable;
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
   * @param {"never" | "first" | "enough"} sketch Whether to draw what the link tells without
   *   Python, and whether a picture that tells all will do until the reader wants more.
   */
  async show(settings, afresh, sketch) {
    this.close();
    const showing = this.#showing;
    const { signal } = showing;
    if (this.#sketched) this.table.clear();
    const mode = settings.mode.trim().toLowerCase() || "play";
    const remarked = ["marks", "arrows"].some(
      (name) => Reflect.get(settings, name) !== Reflect.get(this.#settings, name),
    );
    this.#settings = { ...settings, mode };
    if (afresh) this.#link = settings.src;
    if (afresh || remarked) this.#first = null;
    this.element.dataset.mode = mode;
    this.caption(settings.caption);
    this.#session.playable = mode === "play";
    const address = this.#site + plain(this.#link);
    this.#controls.show(mode, null, address, null);
    this.#typing.show(null);
    const problem = !MODES.includes(mode)
      ? `This board's mode must be play, replay or diagram, not "${mode.slice(0, 40)}".`
      : !this.#link.trim() && "This board has no game. Its src must be a game's link.";
    if (problem) {
      this.table.clear();
      return this.table.talk.warn(problem);
    }
    const mayRest = sketch === "enough" && !this.#woken && pairsOf(this.#link).has("x-pic");
    const sketched = sketch !== "never" && !isReady() && this.#sketch(mayRest, signal);
    if (mayRest && (await sketched) && !signal.aborted) await this.#rest(signal);
    if (signal.aborted) return;
    this.#woken = true;
    await this.#session.open(this.#link);
    showing.abort();
  }

  /**
   * Resolves when the reader uses the board, or the signal is aborted. A diagram has no use.
   * @param {AbortSignal} signal
   */
  async #rest(signal) {
    const over = new AbortController();
    this.element.toggleAttribute("data-resting", true);
    await new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      if (this.#settings.mode === "diagram") return;
      const options = { capture: true, signal: over.signal };
      // A drag ends in no click, and a swipe that scrolls the article in neither of these.
      this.stage.addEventListener("pointerup", resolve, options);
      this.stage.addEventListener("click", resolve, options);
      this.#controls.invitation.addEventListener("click", resolve, options);
    });
    over.abort();
    if (this.#controls.invitation.matches(":focus")) this.element.focus({ preventScroll: true });
    this.element.toggleAttribute("data-resting", false);
  }

  /**
   * Says whether the link's picture is on show, with all its marks and arrows.
   * @param {boolean} mayRest
   * @param {AbortSignal} signal
   */
  async #sketch(mayRest, signal) {
    const found = this.#catalogue && (await fetchOpening(this.#link, this.#catalogue));
    const reader = found?.picture && (await import("../table/pictured.js"));
    if (!found || signal.aborted) return false;
    // An opening's frame would ask Python what its moves take.
    const atOpening = found.atOpening && !(mayRest && found.picture);
    showOpening(this.table, { ...found, atOpening }, this.playable);
    this.#sketched = true;
    const { picture, opening } = found;
    if (!reader || !picture || !opening.cutouts) return false;
    const { marks, arrows } = this.#settings;
    const annotations = reader.annotate(picture.scene, opening.cutouts, marks, arrows);
    this.#decorate(annotations ?? {});
    return annotations !== null;
  }

  /** Stops the game, and any thinking. `show` takes it up again. */
  close() {
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#session.close();
  }

  async #restart() {
    const first = this.#first;
    // By its frame's link, so that a game dealt by chance has the same deal.
    await this.#session.open(first?.link ?? this.#settings.src);
    if (this.frame) this.#report({ link: this.#site + plain(this.frame.link), cause: "restart" });
  }

  /**
   * @param {Frame} frame
   * @param {Cause | "close"} cause
   */
  #arrived(frame, cause) {
    this.#sketched = false;
    // A damaged link keeps its warning until the reader goes on from it.
    if (!frame.warning) this.#link = this.#session.link;
    if (!this.#first) {
      this.#first = frame;
      this.#annotations = {};
      void this.#annotate(frame);
    }
    const link = this.#site + plain(frame.link);
    const address = this.#site + plain(frame.address);
    this.#controls.show(this.#settings.mode, frame, address, this.#first);
    this.#typing.show(this.playable ? frame : null);
    this.#decorate();
    if (cause === "move" || cause === "undo") this.#report({ link, cause });
  }

  get #atFirst() {
    return this.frame?.link === this.#first?.link;
  }

  /** @param {Frame} frame */
  async #annotate(frame) {
    const { marks, arrows } = this.#settings;
    const found = await call("publish.diagrams.annotate", {
      link: frame.link,
      marks,
      arrows,
    }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { problem: error.message };
    });
    if (frame !== this.#first) return;
    this.#annotations = found;
    if (this.frame) this.#decorate();
  }

  /** @param {Annotations} annotations */
  #decorate({ shapes, alt, problem } = this.#atFirst ? this.#annotations : {}) {
    if (shapes?.length) this.table.picture.point(shapes);
    if (problem && !this.frame?.warning) this.table.talk.warn(problem);
    if (alt) this.table.places.element.setAttribute("aria-description", alt);
    else this.table.places.element.removeAttribute("aria-description");
  }
}

/**
 * A fragment, as the full site should open it.
 * @param {string} link
 */
function plain(link) {
  return without(link, "embed");
}
