// An embedded game: what <lost-game> and an iframe have in common.

import { call, Refusal } from "../python/requests.js";
import { Session } from "../table/session.js";
/** @import { Frame, Shape } from "../python/messages.js" */
/** @import { Cause } from "../table/session.js" */
/** @import { Table } from "../table/table.js" */
import { element, setText } from "../ui/dom.js";
import { without } from "../ui/fragment.js";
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

const MODES = ["play", "replay", "diagram"];

export class Board {
  #session;
  #controls;
  #site;
  #report;
  #status;
  #caption = element("figcaption", { dir: "auto" });
  /** @type {Settings} */
  #settings = { src: "", mode: "play", caption: "", marks: "", arrows: "" };
  /** Where the game stands: the `src`, until something is done to it. */
  #link = "";
  /** @type {Frame | null} The game as `src` gives it. Marks and arrows belong to its position. */
  #first = null;
  /** @type {{ shapes?: Shape[], alt?: string, problem?: string }} */
  #annotations = {};

  /**
   * @param {Table} table Its parts are moved into this board's `element`.
   * @param {string} site
   * @param {(news: News) => void} report
   */
  constructor(table, site, report) {
    this.table = table;
    this.#site = site;
    this.#report = report;
    this.#session = new Session(table);
    this.#session.listeners.add((frame, cause) => {
      // Listeners hear of a frame just before the table shows it.
      if (frame) queueMicrotask(() => frame === this.frame && this.#arrived(frame, cause));
    });
    this.#controls = new Controls(this.#session, () => this.#restart());
    this.stage = element("div", { class: "embed-stage" }, table.board);
    this.side = element(
      "div",
      { class: "embed-side" },
      table.note,
      this.#caption,
      table.event.element,
      table.seats.element,
      table.talk.element,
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
    return Boolean(this.frame) && src.endsWith(plain(this.frame?.link ?? ""));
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
  async show(settings, afresh) {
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
    this.#controls.show(mode, null, address, false);
    const problem = !MODES.includes(mode)
      ? `This board's mode must be play, replay or diagram, not "${mode.slice(0, 40)}".`
      : !this.#link.trim() && "This board has no game. Its src must be a game's link.";
    if (problem) {
      this.close();
      this.table.clear();
      return this.table.talk.warn(problem);
    }
    await this.#session.open(this.#link);
  }

  /** Stops the game, and any thinking. `show` takes it up again. */
  close() {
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
    // A damaged link keeps its warning until the reader goes on from it.
    if (!frame.warning) this.#link = this.#session.link;
    if (!this.#first) {
      this.#first = frame;
      this.#annotations = {};
      void this.#annotate(frame);
    }
    const link = this.#site + plain(frame.link);
    this.#controls.show(this.#settings.mode, frame, link, !this.#atFirst);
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

  #decorate() {
    const { shapes, alt, problem } = this.#atFirst ? this.#annotations : {};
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
