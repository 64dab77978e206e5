// What the game page gains in a game with notes: the comment, the side lines and their buttons.

/** @import { Answer, Frame } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
/** @import { MoveList } from "../move-list.js" */
import { CommentaryView, MARKS, paragraphs } from "../../table/commentary.js";
import { button, byId, element, fill } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";

export const styled = Promise.all(["commentary", "notes"].map(useStyles));

export class Reader {
  #comment = element("div", { class: "note-comment", "aria-live": "polite" });
  #branches = element("div", { class: "note-branches" });
  #notices = element("div", { class: "note-notices" });
  #said = "";
  /** @type {HTMLElement | null} The offer to put back the line that has just been deleted. */
  #deleted = null;
  /** @type {import("./writer.js").Writer | undefined} */
  #writer;
  #session;

  /**
   * @param {Session} session
   * @param {MoveList} moveList
   */
  constructor(session, moveList) {
    this.#session = session;
    moveList.commentary = new CommentaryView((bookmark) => session.show(bookmark));
    byId("talk").before(this.#branches, this.#comment);
    byId("offers").after(this.#notices);
  }

  /**
   * @param {Answer} answer
   * @param {Frame | null} previous
   */
  show(answer, previous) {
    const { frame, cause } = answer;
    if (cause !== "show") this.#deleted?.remove();
    if (frame.commentary?.lost && cause === "open") this.#warn(frame.commentary.lost);
    this.#say(frame);
    this.#writer?.show(answer, previous);
  }

  /** Whatever has been typed goes into the game. */
  save() {
    void this.#writer?.save();
  }

  close() {
    fill(this.#notices);
    this.#say(null);
    this.#writer?.close();
  }

  async write() {
    const { Writer } = await import("./writer.js");
    this.#writer ??= new Writer(this.#session, this.#comment);
    await this.#writer.open();
  }

  /**
   * What can be done with the side line that is shown.
   * @param {Answer} answer
   */
  offers({ frame, tab }) {
    const session = this.#session;
    const back = () => session.show(frame.commentary?.fork ?? {});
    const remove = button("Delete line", async () => {
      // A second press would delete the line that the first has led back to.
      remove.disabled = true;
      if (!(await session.act("study.notes.delete", {}))) return;
      const restore = button("Put it back", () => history.back());
      this.#deleted = this.#notice("The side line is deleted.", restore);
    });
    return [
      button("Back to the game", back, { class: "primary" }),
      !tab.locked && button("Make main line", () => session.act("study.notes.promote", {})),
      remove,
    ];
  }

  /** @param {string} lost */
  #warn(lost) {
    const dismiss = button("OK", () => notice.remove());
    const notice = this.#notice(`${lost} The moves are not affected.`, dismiss);
  }

  /**
   * @param {string} text
   * @param {HTMLElement} remedy
   */
  #notice(text, remedy) {
    const words = element("span", {}, text);
    const notice = element("p", { class: "notice", role: "alert" }, words, remedy);
    this.#notices.append(notice);
    // The board above it may be yet to come.
    requestAnimationFrame(() => notice.scrollIntoView({ block: "nearest" }));
    return notice;
  }

  /** @param {Frame | null} frame */
  #say(frame) {
    byId("game").classList.toggle("noted", Boolean(frame?.commentary));
    const branches = (frame?.commentary?.branches ?? []).map(({ number, text, mark, bookmark }) =>
      button(`Side line: ${number} ${text}${mark}`, () => this.#session.show(bookmark)),
    );
    fill(this.#branches, ...branches);
    const { comment = "", mark = "" } = frame?.commentary?.note ?? {};
    const drawings = frame?.commentary?.drawings ?? "";
    // Left alone, a live region does not say the same again.
    const said = JSON.stringify([comment, mark, drawings]);
    if (said === this.#said) return;
    this.#said = said;
    const [meaning, tone] = MARKS[mark] ?? [];
    const marked = element("b", { class: `commentary-${tone}` }, `${mark} ${meaning}`);
    const words = [mark && element("p", { class: "note-mark" }, marked), ...paragraphs(comment)];
    fill(
      this.#comment,
      (mark || comment) && element("div", {}, ...words),
      drawings && element("p", { class: "unseen" }, drawings),
    );
  }
}
