// A game by mail. Python says what may be done in it, and a frame's `mail` holds all of its state.

/** @import { Frame } from "../../python/messages.js" */
/** @import { Keeper } from "../my-games/keeper.js" */
/** @import { Cause, Session } from "../../table/session.js" */
import { call } from "../../python/requests.js";
import { copyOf, markAsCopy } from "../../ui/address.js";
import { element } from "../../ui/dom.js";

export class Correspondence {
  /** The link of the game by mail that the one on the table is a private copy of, or "". */
  exploring = "";
  /** The link to come back to from a private copy that is about to be made. */
  #leaving = "";
  #session;
  #keeper;

  /**
   * @param {Session} session
   * @param {Keeper} keeper
   */
  constructor(session, keeper) {
    this.#session = session;
    this.#keeper = keeper;
    session.listeners.add((frame, cause) => {
      if (!frame || cause === "new") [this.exploring, this.#leaving] = [this.#leaving, ""];
      if (cause === "open") this.exploring = copyOf();
      if (this.exploring) markAsCopy(this.exploring);
      const alarm = frame?.mail?.alarm;
      if (!alarm) return;
      const open = element("a", { href: alarm.kept, class: "button" }, "Open the game kept here");
      session.table.talk.warn(alarm.text, ...(alarm.kept ? [open] : []));
    });
  }

  /**
   * The frame as this player may act on it.
   * @param {Frame} frame
   * @param {Cause} cause
   * @param {AbortSignal} signal
   */
  async admit(frame, cause, signal) {
    const { id, link, warning } = frame;
    if (!id || (frame.mail && !warning)) return frame;
    const mail = frame.mail ?? this.#session.frame?.mail ?? null;
    const previous = this.#session.frame?.plain ?? "";
    const kept = this.#keeper.games.filter(({ post }) => post?.id === id);
    const admitted = await call("mail.state.admit", { link, warning, cause, mail, previous, kept });
    if (!signal.aborted && admitted.frame.mail && mail?.post.id !== id) {
      this.#keeper.entry = kept.find(({ key }) => key === admitted.continues) ?? null;
    }
    return admitted.frame;
  }

  /**
   * @param {number} seat
   * @param {string[]} names
   */
  begin(seat, names) {
    return this.#session.act("show", ({ link, mail }) =>
      call("mail.state.begin", { link, mail, seat, names }),
    );
  }

  rematch() {
    return this.#session.act("new", ({ link, mail }) =>
      mail ? call("mail.state.rematch", { link, mail }) : call("actions.rematch", { link }),
    );
  }

  explore() {
    this.#leaving = this.#session.link;
    return this.#session.act("new", ({ link }) => call("mail.state.explore", { link }));
  }

  /** @param {boolean} on */
  async standIn(on) {
    await this.#session.act(
      "show",
      ({ link, mail }) => mail && call("mail.state.stand_in", { link, mail, on }),
    );
    this.#session.table.focus();
  }

  /** @param {string} plain */
  markSent(plain) {
    void this.#session.act(
      "show",
      ({ link, mail }) => mail && call("mail.state.sent", { link, mail, plain }),
    );
  }
}
