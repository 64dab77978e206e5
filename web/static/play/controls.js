// The buttons and panels beside the board of a game in play.

import { work } from "../python/requests.js";
import { giveHint } from "../table/hint.js";
import { Typing } from "../table/typing.js";
import { markAsPlayed, playedHere } from "../ui/address.js";
import { closeDialog } from "../ui/dialog.js";
/** @import { Frame } from "../python/messages.js" */
/** @import { Cause, Session } from "../table/session.js" */
import { button, byId, element, fill } from "../ui/dom.js";
import { AnalysisMode } from "./analysis.js";
import { chooseCorrespondents } from "./mail/begin.js";
import { Correspondence } from "./mail/correspondence.js";
import { send } from "./mail/send.js";
import { openMore } from "./menu.js";
import { MoveList } from "./move-list.js";
import { Keeper } from "./my-games/keeper.js";
import { cannotShare, share } from "./share.js";

export class Controls {
  /** The seat that a person last moved here. */
  #lastMover = 0;
  /** @type {import("./review.js").GameReview | undefined} Loaded on demand, as is the next. */
  #review;
  /** @type {import("./notes/reader.js").Reader | undefined} */
  #reader;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.mail = new Correspondence(session, new Keeper(session));
    this.moveList = new MoveList(session);
    this.analysis = new AnalysisMode(session);
    this.typing = new Typing(session.table, (text) => session.enter(text));
    byId("talk").append(this.typing.element);
    byId("talk").before(this.moveList.boardSteps);
    byId("panels").append(this.moveList.element);

    /** @type {Record<string, (frame: Frame) => unknown>} */
    const presses = {
      undo: () => session.undo(),
      redo: () => session.redo(),
      hint: () =>
        giveHint(session.table, work("study.advice.hint", { link: session.link }, session.signal)),
      share: (frame) => this.#share(frame),
      more: (frame) => openMore(this, frame),
    };
    for (const [id, press] of Object.entries(presses)) {
      byId(id).addEventListener("click", () => session.frame && press(session.frame));
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    session.origin = () => (playedHere() ? "played" : "opened");
    session.listeners.add((frame, cause, previous) => {
      if (cause === "new" || (cause === "move" && frame?.plain !== previous?.plain)) markAsPlayed();
      this.moveList.unfold(frame, cause);
      if (!frame || cause === "new") this.#lastMover = 0;
      if (cause === "move" && !previous?.computerToMove) this.#lastMover = previous?.turn ?? 0;
      if (!frame) closeDialog();
      this.#show(frame);
      // A sheet is long, and what follows it begins above where it was handed in.
      const past =
        frame?.sheets &&
        cause !== "show" &&
        cause !== "note" &&
        byId("talk").getBoundingClientRect().top < 0;
      if (past) scrollTo(0, 0);
    });
    this.#show(session.frame);
  }

  /**
   * @param {Frame} frame
   * @param {Cause} cause
   * @param {AbortSignal} game
   */
  async admit(frame, cause, game) {
    const admitted = await this.mail.admit(frame, cause, game);
    if (admitted.commentary) await this.#loadReader().catch(() => this.#unloaded("The notes"));
    return admitted;
  }

  writeNotes() {
    this.#loadReader()
      .then((reader) => reader.write())
      .catch(() => this.#unloaded("The notes"));
  }

  async review() {
    const loaded = await import("./review.js").catch(() => this.#unloaded("Review"));
    if (!loaded || !this.session.frame) return;
    this.#review ??= new loaded.GameReview(this.session);
    await this.#review.open(this.session.frame);
  }

  async #loadReader() {
    const { Reader, styled } = await import("./notes/reader.js");
    await styled;
    this.#reader ??= new Reader(this.session, this.moveList);
    return this.#reader;
  }

  /** @param {string} part */
  #unloaded(part) {
    this.session.table.talk.aside(`${part} could not be loaded. Reload the page to try again.`);
  }

  /** @param {Frame} frame */
  byMail(frame) {
    const begun = frame.mail;
    chooseCorrespondents(this.mail, frame, this.#lastMover || frame.turn || 1, () => {
      if (!begun && this.session.frame?.locked) void send(this.session, this.mail);
    });
  }

  /** @param {Frame} frame */
  #share(frame) {
    if (frame.warning) return cannotShare(...this.mail.keptGame());
    if (frame.mail) return send(this.session, this.mail);
    const { exploring } = this.mail;
    const mailable = frame.turn !== null && frame.card.can.mail && !exploring;
    const byMail = mailable ? () => this.byMail(frame) : null;
    return share(frame, byMail, Boolean(exploring), this.#reader);
  }

  /**
   * What comes next, where that is not a move.
   * @param {Frame} frame
   */
  #offers(frame) {
    const { session, mail } = this;
    if (frame.commentary?.fork && this.#reader) return this.#reader.offers(frame);
    if (mail.exploring) {
      const back = { href: mail.exploring, class: "button" };
      return [element("a", back, "Private copy: back to the real game")];
    }
    if (frame.display.at !== null) {
      return [button("Back to the latest move", () => session.show({ at: null }))];
    }
    if (frame.mail?.question) return [];
    if (frame.mail?.standingIn) {
      return [button("Cancel", () => mail.standIn(false))];
    }
    if (frame.summary.standing === "unsent") {
      return [button("Send", () => send(session, mail), { class: "primary" })];
    }
    if (frame.turn !== null) {
      const offered = frame.declarations.includes("accept") && !frame.locked;
      return [offered && button("Accept the draw", () => session.move("accept"))];
    }
    const rematch = { class: "primary", title: "Play again with seats swapped" };
    const reviewable = frame.turns.length > 1 && frame.card.can.analysis;
    return [
      button("Rematch", () => mail.rematch(), rematch),
      reviewable && button("Review", () => this.review()),
    ];
  }

  /** @param {Frame | null} frame */
  #show(frame) {
    const focused = document.activeElement;
    const enabled = {
      undo: frame?.canUndo,
      hint: frame?.turn && !frame.computerToMove && !frame.forced && !frame.locked,
      share: frame,
      more: frame,
    };
    for (const [id, on] of Object.entries(enabled)) byId(id).toggleAttribute("disabled", !on);
    byId("hint").hidden = Boolean(frame?.unaided);
    if (frame?.unaided) {
      this.analysis.close();
      this.#review?.close();
    }
    byId("redo").hidden = !this.session.undone.length;
    fill(byId("offers"), ...(frame ? this.#offers(frame) : []));
    this.moveList.element.hidden = !frame;
    this.typing.show(frame);
    // Focus on a control that has just gone would be lost to the top of the page.
    const gone = focused?.isConnected === false;
    if (gone || focused?.matches(":is(button:disabled, button[hidden]):focus-visible")) {
      this.session.table.focus();
    }
    if (frame) {
      this.moveList.show(frame);
      this.#review?.show(frame);
      void this.analysis.refresh();
    } else {
      this.analysis.close();
      this.#review?.close();
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { session } = this;
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (!session.frame || typing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      void (event.shiftKey ? session.redo() : session.undo());
    } else if (event.key === "Escape") session.table.cancel();
    else this.moveList.onKey(event);
  }
}
