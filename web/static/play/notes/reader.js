// What the game page gains in a game with notes: the comment, the side lines and their buttons.

import { call } from "../../python/requests.js";
/** @import { Frame } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
/** @import { MoveList } from "../move-list.js" */
import { CommentaryView, MARKS, paragraphs } from "../../table/commentary.js";
import { radios } from "../../ui/dialog.js";
import { button, byId, element, fill } from "../../ui/dom.js";
import { useStyles } from "../../ui/styles.js";

export const styled = Promise.all(["commentary", "notes"].map(useStyles));

export class Reader {
  #comment = element("div", { class: "note-comment", "aria-live": "polite" });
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
    byId("talk").before(this.#comment);
    byId("offers").after(this.#notices);
    session.listeners.add((frame, cause) => {
      if (!frame || cause === "new") fill(this.#notices);
      if (cause !== "show") this.#deleted?.remove();
      if (frame?.commentary?.lost && cause === "open") this.#warn(frame.commentary.lost);
      byId("game").classList.toggle("noted", Boolean(frame?.commentary));
      this.#say(frame);
    });
  }

  async write() {
    const { Writer } = await import("./writer.js");
    this.#writer ??= new Writer(this.#session, this.#comment);
    await this.#writer.open();
  }

  /**
   * What can be done with the side line that is shown.
   * @param {Frame} frame
   */
  offers({ commentary, locked }) {
    const session = this.#session;
    const promote = () => session.act("move", ({ link }) => call("study.notes.promote", { link }));
    return [
      button("Back to the game", () => session.show(commentary?.fork ?? {}), { class: "primary" }),
      !locked && this.#once("Make main line", promote),
      this.#once("Delete line", () => this.#delete()),
    ];
  }

  /**
   * Share's choice of links.
   * @param {Frame} frame
   * @param {(link: string) => void} offer
   */
  sharing({ commentary, display, id, link, share }, offer) {
    if (!commentary?.noted || id) return null;
    const choices = [
      { value: "all", label: "Share its notes and side lines", help: "" },
      { value: "here", label: "The same, opening at this position", help: "" },
      { value: "bare", label: "Leave them out", help: "" },
    ].filter(({ value }) => value !== "here" || display.at !== null);
    const group = radios("notes", "This game has notes", choices, "all");
    group.disabled = true;
    void call("study.notes.links", { link }).then(({ here, bare }) => {
      group.disabled = false;
      group.addEventListener("change", () => {
        const chosen = group.querySelector(":checked")?.getAttribute("value");
        offer(chosen === "bare" ? bare : chosen === "here" ? here : share);
      });
    });
    return group;
  }

  /**
   * A button that is deaf while it works: a second press would act on what the first has left.
   * @param {string} label
   * @param {() => Promise<unknown>} press
   */
  #once(label, press) {
    let busy = false;
    return button(label, async () => {
      if (busy) return;
      busy = true;
      await press();
      busy = false;
    });
  }

  async #delete() {
    const session = this.#session;
    let link = "";
    await session.note(async (whole) => {
      const frame = await call("study.notes.delete", { link: whole });
      link = whole;
      return frame;
    });
    if (!link || !session.frame) return;
    const restore = () =>
      session.note(() => {
        const display = { ...session.frame?.display, at: undefined };
        return call("game.actions.show", { link, display });
      });
    this.#deleted = this.#notice("The side line is deleted.", button("Put it back", restore));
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
