// The panel in which a comment is written, a mark chosen and the board drawn on.

/** @import { Actions, Answer, Frame, NoteParts, Subject } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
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
const NO_TOOL = "Notes are saved as you write.";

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
  /** The link of the game that it is in. */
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
      this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    });
    this.#field.addEventListener("blur", () => this.save());
    this.#field.addEventListener("keydown", ({ key }) => key === "Escape" && this.#finish());
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
  }

  async open() {
    const session = this.#session;
    if (!session.frame) return;
    if (!this.#panel.isConnected) {
      // Text that could not be saved waits for the game that it was written in.
      this.#unsaved &&= session.frame.link === this.#game;
      this.#opened = new AbortController();
      /** @type {(kind: Kind, places: string[]) => unknown} */
      const draw = (kind, places) => this.#change("study.notes.draw", { kind, places });
      this.#pen = new Pen(session.table, draw, this.#opened.signal);
      this.#take(null);
      if (!this.#unsaved) fill(this.#problem);
      session.annotating = true;
      await session.show({});
      if (this.#opened.signal.aborted) return;
      this.#anchor.before(this.#panel);
      void this.save();
    }
    this.#field.focus({ preventScroll: true });
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  async #finish() {
    await this.save();
    await this.#changing;
    if (this.#unsaved) return this.#field.focus();
    this.close();
    byId("more").focus({ preventScroll: true });
  }

  close() {
    clearTimeout(this.#timer);
    this.#opened.abort();
    this.#pen = null;
    this.#session.annotating = this.#overtaken = false;
    this.#panel.remove();
  }

  /**
   * @param {Answer} answer
   * @param {Frame | null} previous
   */
  show({ frame, cause }, previous) {
    if (!this.#pen) return;
    this.#game = frame.link;
    if (cause !== "note") {
      this.#pen.drop();
      const unasked = cause === "move" && Boolean(previous?.computerToMove || previous?.forced);
      this.#overtaken = unasked && document.activeElement === this.#field;
      if (!this.#unsaved) fill(this.#problem);
    }
    this.#refresh();
  }

  /** The field follows the board, but never from under the hand that is typing in it. */
  #refresh() {
    const { frame, subject } = this.#session.answer ?? {};
    if (!frame || !subject) return;
    const { comment = "", rings, arrows, letters } = subject.note;
    this.#clear.ariaDisabled = String(!(rings || arrows || letters));
    this.#drawing.hidden = !frame.scene.places.length;
    const same = String(subject.path) === String(this.#subject?.path);
    if (!same && (this.#unsaved || this.#overtaken)) return;
    const typing = this.#unsaved || (same && document.activeElement === this.#field);
    this.#subject = subject;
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

  async save() {
    clearTimeout(this.#timer);
    if (!this.#unsaved) return;
    const comment = this.#field.value;
    const written = await this.#write({ comment });
    if (!written || this.#field.value !== comment) return;
    this.#unsaved = false;
    fill(this.#problem);
    this.#refresh();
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
    void this.#change("study.notes.write", { note });
  }

  /** @param {NoteParts} note */
  async #write(note) {
    const subject = this.#subject;
    if (!subject || subject.problem) return false;
    return this.#change("study.notes.write", { note, path: subject.path });
  }

  /**
   * Says whether the change was made. A refusal is shown here, beside the text that it spares.
   * @template {"study.notes.draw" | "study.notes.write"} Op
   * @param {Op} op
   * @param {Actions[Op]} request
   */
  async #change(op, request) {
    if (!this.#pen) return false;
    this.#changing = this.#session.act(op, request, (reason) => this.#refused(reason));
    const made = Boolean(await this.#changing);
    if (made && !this.#unsaved) fill(this.#problem);
    return made;
  }

  /** @param {string} reason */
  #refused(reason) {
    const discard = () => {
      this.#unsaved = false;
      fill(this.#problem);
      this.#refresh();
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
