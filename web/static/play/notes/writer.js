// The panel in which a comment is written, a mark chosen and the board drawn on.

import { call, Refusal } from "../../python/requests.js";
/** @import { Frame, NoteParts, Subject } from "../../python/messages.js" */
/** @import { Cause, Session } from "../../table/session.js" */
/** @import { Kind } from "./pen.js" */
import { MARKS } from "../../table/commentary.js";
import { button, byId, element, fill, setText } from "../../ui/dom.js";
import { Pen } from "./pen.js";

const PAUSE_MS = 300;
/** @type {[kind: Kind, label: string, help: string][]} */
const TOOLS = [
  ["rings", "Ring", "Pick a place. Twice rubs it out."],
  ["arrows", "Arrow", "Pick two places, or drag. Twice rubs it out."],
  ["letters", "Letter", "Pick a place. Twice rubs it out."],
];
const NO_TOOL = "Notes go into the link as you write.";

export class Writer {
  #heading = element("h2", { id: "note-subject" });
  #field = element("textarea", {
    rows: 3,
    dir: "auto",
    placeholder: "Comment",
    "aria-label": "Comment",
    "aria-describedby": "note-subject",
  });
  #problem = element("div");
  #help = element("p", { class: "key", "aria-live": "polite" }, NO_TOOL);
  #marks = Object.entries(MARKS).map(([mark, [meaning]]) =>
    button(mark, () => this.#mark(mark), { title: meaning, "aria-label": `${mark} ${meaning}` }),
  );
  #tools = TOOLS.map(([kind, label]) =>
    button(label, () => this.#take(kind), { "aria-pressed": "false" }),
  );
  #clear = button("Clear", () => this.#rubOut(), { "aria-label": "Clear the drawings" });
  #drawing = group("Draw", ...this.#tools, this.#clear);
  #panel = element(
    "section",
    { class: "panel note-writer", "aria-label": "Notes" },
    element(
      "div",
      { class: "panel-head" },
      this.#heading,
      button("Done", () => this.#finish(), { class: "quiet" }),
    ),
    ...[this.#field, this.#problem, this.#drawing, group("Mark", ...this.#marks), this.#help],
  );
  /** @type {Subject | null} What the field is about, which may no longer be on the board. */
  #subject = null;
  /** The plain link of the game that it is in. */
  #game = "";
  /** Whether the field holds text that the game does not. */
  #unsaved = false;
  /** Whether a move has been played for someone while the visitor was typing. */
  #overtaken = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Pen | null} */
  #pen = null;
  /** @type {Promise<unknown> | undefined} The latest change, which Done waits for. */
  #changing;
  #opened = new AbortController();
  #session;
  #anchor;

  /**
   * @param {Session} session
   * @param {Element} anchor The panel stands before it.
   */
  constructor(session, anchor) {
    this.#session = session;
    this.#anchor = anchor;
    this.#field.addEventListener("input", () => {
      this.#unsaved = true;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#save(), PAUSE_MS);
    });
    this.#field.addEventListener("blur", () => this.#save());
    this.#field.addEventListener("keydown", ({ key }) => key === "Escape" && this.#finish());
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
    session.listeners.add((frame, cause, previous) => this.#follow(frame, cause, previous));
  }

  async open() {
    const { frame, table } = this.#session;
    if (!frame) return;
    if (!this.#panel.isConnected) {
      // Text that a game was closed on waits for that game.
      this.#unsaved &&= frame.plain === this.#game;
      this.#opened = new AbortController();
      const draw = (/** @type {Kind} */ kind, /** @type {string[]} */ places) =>
        this.#change((link) => call("study.notes.draw", { link, kind, places }));
      this.#pen = new Pen(table, draw, this.#opened.signal);
      this.#take(null);
      if (!this.#unsaved) fill(this.#problem);
      await this.#refresh();
      if (this.#opened.signal.aborted) return;
      this.#anchor.before(this.#panel);
      void this.#save();
    }
    this.#field.focus({ preventScroll: true });
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  async #finish() {
    await this.#save();
    await this.#changing;
    if (this.#unsaved) return this.#field.focus();
    this.#close();
    byId("more").focus({ preventScroll: true });
  }

  #close() {
    clearTimeout(this.#timer);
    this.#opened.abort();
    this.#pen = null;
    this.#overtaken = false;
    this.#panel.remove();
  }

  /**
   * @param {Frame | null} frame
   * @param {Cause | "close"} cause
   * @param {Frame | null} previous
   */
  #follow(frame, cause, previous) {
    if (!this.#pen) return;
    if (!frame || cause === "new") return this.#close();
    this.#game = frame.plain;
    if (cause !== "note") {
      this.#pen.drop();
      const unasked = cause === "move" && Boolean(previous?.computerToMove || previous?.forced);
      this.#overtaken = unasked && document.activeElement === this.#field;
      if (!this.#unsaved) fill(this.#problem);
    }
    void this.#refresh();
  }

  /** The field follows the board, but never from under the hand that is typing in it. */
  async #refresh() {
    const { frame, link } = this.#session;
    if (!frame) return;
    const subject = await call("study.notes.subject", { link });
    if (frame !== this.#session.frame) return;
    const { comment = "", rings, arrows, letters } = subject.note;
    this.#clear.ariaDisabled = String(!(rings || arrows || letters));
    this.#drawing.hidden = !frame.scene.places.length;
    const same = String(subject.path) === String(this.#subject?.path);
    if (!same && (this.#unsaved || this.#overtaken)) return;
    const typing = this.#unsaved || (same && document.activeElement === this.#field);
    [this.#subject, this.#game] = [subject, frame.plain];
    if (!typing) this.#field.value = comment;
    setText(this.#heading, subject.heading);
    this.#field.readOnly = Boolean(subject.problem);
    this.#field.placeholder = subject.problem || "Comment";
    this.#showMark();
  }

  #showMark() {
    const subject = this.#subject;
    for (const mark of this.#marks) {
      mark.ariaPressed = String(mark.textContent === subject?.note.mark);
      mark.ariaDisabled = String(!subject?.path.length || Boolean(subject.problem));
    }
  }

  async #save() {
    clearTimeout(this.#timer);
    if (!this.#unsaved) return;
    const comment = this.#field.value;
    const written = await this.#write({ comment });
    if (!written || this.#field.value !== comment) return;
    this.#unsaved = false;
    fill(this.#problem);
    await this.#refresh();
  }

  /** @param {string} mark */
  async #mark(mark) {
    const subject = this.#subject;
    if (!subject?.path.length || subject.problem) return;
    const chosen = subject.note.mark === mark ? "" : mark;
    if (await this.#write({ mark: chosen })) subject.note.mark = chosen;
    this.#showMark();
  }

  /** Like any drawing, this is of the position on the board. */
  #rubOut() {
    if (this.#clear.ariaDisabled === "true") return;
    const note = { rings: "", arrows: "", letters: "" };
    void this.#change((link) => call("study.notes.write", { link, note }));
  }

  /** @param {NoteParts} note */
  async #write(note) {
    const subject = this.#subject;
    if (!subject || subject.problem) return false;
    return this.#change((link) => call("study.notes.write", { link, note, path: subject.path }));
  }

  /**
   * Says whether the change was made. A refusal is shown here, beside the text that it spares.
   * @param {(link: string) => Promise<Frame>} request
   */
  async #change(request) {
    const session = this.#session;
    const { signal } = this.#opened;
    let made = false;
    this.#changing = session.note(async (link) => {
      try {
        const frame = signal.aborted ? session.frame : await request(link);
        made = !signal.aborted;
        if (!this.#unsaved) fill(this.#problem);
        return frame;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#refused(error.message);
        return session.frame;
      }
    });
    await this.#changing;
    return made;
  }

  /** @param {string} reason */
  #refused(reason) {
    const discard = () => {
      this.#unsaved = false;
      fill(this.#problem);
      void this.#refresh();
    };
    const words = element("span", {}, this.#unsaved ? `Not saved. ${reason}` : reason);
    const remedy = this.#unsaved && button("Discard", discard);
    if (this.#problem.querySelector("span")?.textContent === words.textContent) return;
    fill(this.#problem, element("p", { class: "notice", role: "alert" }, words, remedy));
  }

  /** @param {Kind | null} kind The one in hand is put down. */
  #take(kind) {
    const index = TOOLS.findIndex(
      ([each], at) => each === kind && this.#tools[at].ariaPressed !== "true",
    );
    const byKey = this.#tools[index]?.matches(":focus-visible");
    for (const [at, tool] of this.#tools.entries()) tool.ariaPressed = String(at === index);
    this.#pen?.take(index < 0 ? null : kind);
    setText(this.#help, TOOLS[index]?.[2] ?? NO_TOOL);
    if (index < 0) return;
    this.#session.table.board.scrollIntoView({ block: "nearest" });
    if (byKey) this.#session.table.places.focus();
  }
}

/**
 * @param {string} label
 * @param {HTMLElement[]} buttons
 */
function group(label, ...buttons) {
  return element("div", { class: "note-tools", role: "group", "aria-label": label }, ...buttons);
}
