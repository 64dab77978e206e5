// The buttons and panels beside the board of a game in play. Each is given the session's answers.

import { work } from "../python/requests.js";
import { giveHint } from "../table/hint.js";
import { Typing } from "../table/typing.js";
/** @import { Answer, Frame } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { button, byId, element, fill } from "../ui/dom.js";
import { AnalysisMode } from "./analysis.js";
import { chooseCorrespondents } from "./mail/begin.js";
import { showQuestion } from "./mail/question.js";
import { send } from "./mail/send.js";
import { openMore } from "./menu.js";
import { MoveList } from "./move-list.js";
import { share } from "./share.js";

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
    this.moveList = new MoveList(session);
    this.analysis = new AnalysisMode(session);
    this.typing = new Typing(session.table, (text) => session.enter(text));
    byId("talk").append(this.typing.element);
    byId("talk").before(this.moveList.boardSteps);
    byId("panels").append(this.moveList.element);

    byId("undo").addEventListener("click", () => session.act("game.actions.undo", {}));
    byId("redo").addEventListener("click", () => session.act("game.actions.redo", {}));
    /** @type {Record<string, (answer: Answer) => unknown>} */
    const presses = {
      hint: ({ tab: { link } }) =>
        giveHint(session.table, work("study.advice.hint", { link }, session.signal)),
      share: (answer) =>
        answer.tab.mail ? send(session) : share(session, answer, () => this.byMail(answer)),
      more: (answer) => openMore(this, answer),
    };
    for (const [id, press] of Object.entries(presses)) {
      byId(id).addEventListener("click", async () => {
        // Or it would be about the game without the move or the note that has just been made.
        await session.idle();
        if (session.answer && !byId(id).matches(":disabled")) press(session.answer);
      });
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#draw(null);
  }

  /**
   * @param {Answer} answer
   * @param {Frame | null} previous
   */
  show(answer, previous) {
    const { frame, cause } = answer;
    if (cause === "new") this.#forget();
    if (cause === "move" && !previous?.computerToMove) this.#lastMover = previous?.turn ?? 0;
    if (frame.unaided) this.#closeAdvice();
    showQuestion(this.session, answer);
    this.#reader?.show(answer, previous);
    this.#draw(answer);
    this.#review?.show(frame);
    void this.analysis.refresh();
    if (frame.commentary && !this.#reader) void this.#loadReader();
    // A sheet is long, and what follows it begins above where it was handed in.
    const played = cause !== "show" && cause !== "note";
    if (frame.sheets && played && byId("talk").getBoundingClientRect().top < 0) scrollTo(0, 0);
    // On a short phone, four seats or a long ending leave what comes next below the fold.
    const ended = cause === "move" && frame.turn === null;
    if (ended) byId("offers").scrollIntoView({ block: "nearest" });
  }

  /** The game is about to leave the table. */
  close() {
    this.#reader?.save();
    this.#forget();
    this.#closeAdvice();
    this.#draw(null);
  }

  async writeNotes() {
    await this.#loadReader();
    await this.#reader?.write().catch(() => this.#unloaded("The notes"));
  }

  /** @param {boolean} [turning] Whether to go straight to where the game turned. */
  async review(turning = false) {
    const loaded = await import("./review.js").catch(() => this.#unloaded("Review"));
    if (!loaded || !this.session.frame) return;
    this.#review ??= new loaded.GameReview(this.session);
    await this.#review.open(this.session.frame, turning);
  }

  /** @param {Answer} answer */
  byMail(answer) {
    chooseCorrespondents(this.session, answer, this.#lastMover || answer.frame.turn || 1);
  }

  #forget() {
    this.#lastMover = 0;
    this.#reader?.close();
    this.moveList.fold();
  }

  #closeAdvice() {
    this.analysis.close();
    this.#review?.close();
  }

  async #loadReader() {
    const loaded = await import("./notes/reader.js").catch(() => this.#unloaded("The notes"));
    await loaded?.styled;
    if (!loaded || this.#reader) return;
    const { session } = this;
    this.#reader = new loaded.Reader(session, this.moveList);
    if (session.answer) this.#reader.show(session.answer, null);
    this.#draw(session.answer);
  }

  /** @param {string} part */
  #unloaded(part) {
    this.session.table.talk.aside(`${part} could not be loaded. Reload the page to try again.`);
  }

  /**
   * What comes next, where that is not a move.
   * @param {Answer} answer
   */
  #offers(answer) {
    const [{ session }, { frame, tab }] = [this, answer];
    if (frame.commentary?.fork && this.#reader) return this.#reader.offers(answer);
    if (tab.copyOf) {
      const back = { href: tab.copyOf, class: "button" };
      return [element("a", back, "Private copy: back to the real game")];
    }
    if (frame.display.at !== null) {
      return [button("Back to the latest move", () => session.show({ at: null }))];
    }
    if (tab.mail?.question) return [];
    if (tab.mail?.standingIn) {
      return [button("Cancel", () => session.act("kept.mail.stand_in", { on: false }))];
    }
    if (tab.mail?.standing === "unsent") {
      return [button("Send", () => send(session), { class: "primary" })];
    }
    if (frame.turn !== null) {
      const offered = frame.declarations.includes("accept");
      return [offered && button("Accept the draw", () => session.move("accept"))];
    }
    return answer.offers.map(({ label, does, level }, index) => {
      const presses = {
        play: () => session.act("game.actions.rematch", { level }),
        undo: () => session.act("game.actions.undo", {}),
        review: () => this.review(label !== "Review"),
        share: () => byId("share").click(),
      };
      return button(label, presses[does], { class: index === 0 && "primary" });
    });
  }

  /** @param {Answer | null} answer */
  #draw(answer) {
    const [focused, { frame = null, tab = null }] = [document.activeElement, answer ?? {}];
    const enabled = {
      undo: frame && frame.undoTo !== null,
      hint: frame?.turn && !frame.computerToMove && !frame.forced && !tab?.locked,
      share: frame,
      more: frame,
    };
    for (const [id, on] of Object.entries(enabled)) byId(id).toggleAttribute("disabled", !on);
    byId("hint").hidden = Boolean(frame && (frame.unaided || !frame.card.can.rules));
    byId("redo").hidden = !tab?.undone.length;
    fill(byId("offers"), ...(answer ? this.#offers(answer) : []));
    this.moveList.show(answer);
    this.typing.show(frame);
    // Focus on a control that has just gone would be lost to the top of the page.
    const gone = focused?.isConnected === false;
    if (gone || focused?.matches(":is(button:disabled, button[hidden]):focus-visible")) {
      this.session.table.focus();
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
      void session.act(event.shiftKey ? "game.actions.redo" : "game.actions.undo", {});
    } else if (event.key === "Escape") session.table.cancel();
    else this.moveList.onKey(event);
  }
}
