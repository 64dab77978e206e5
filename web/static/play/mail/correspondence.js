// A game by mail. Python says what may be done in it, and a frame's `mail` holds all of its state.

/** @import { Frame } from "../../python/messages.js" */
/** @import { Keeper } from "../my-games/keeper.js" */
/** @import { Cause, Session } from "../../table/session.js" */
import { call } from "../../python/requests.js";
import { copyOf, markAsCopy } from "../../ui/address.js";
import { button, element } from "../../ui/dom.js";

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
    session.remedies = () => this.keptGame();
    session.listeners.add((frame, cause) => {
      if (!frame || cause === "new") [this.exploring, this.#leaving] = [this.#leaving, ""];
      if (cause === "open") this.exploring = copyOf();
      if (this.exploring) markAsCopy(this.exploring);
      if (frame?.mail?.alarm && !frame.warning) {
        session.table.talk.warn(frame.mail.alarm, ...this.#answers(frame));
      }
    });
  }

  /**
   * The frame as this player may act on it. A private copy is not kept.
   * @param {Frame} frame
   * @param {Cause} cause
   * @param {AbortSignal} signal
   */
  async admit(frame, cause, signal) {
    const copy = cause === "open" ? copyOf() : cause === "new" ? this.#leaving : this.exploring;
    return copy && !frame.id ? frame : this.#keeper.admit(frame, cause, signal);
  }

  /** The way to the kept game, where the link on the table is damaged or disagrees with it. */
  keptGame() {
    const href = this.#keeper.instead;
    return href ? [element("a", { href, class: "button" }, "Open the game kept here")] : [];
  }

  /** @param {Frame} frame */
  #answers({ mail, seats }) {
    if (!mail?.question) return [];
    const settle = (/** @type {number} */ seat) => () =>
      this.#session.act(
        "show",
        ({ link, mail }) => mail && call("mail.state.settle", { link, mail, seat }),
      );
    const answers =
      mail.question === "line"
        ? [...this.keptGame(), button("Go on from this link", settle(mail.post.seat))]
        : seats.map(({ name, title }, index) =>
            button(name ? `${name} (${title})` : title, settle(index + 1)),
          );
    return [element("span", { class: "answers" }, ...answers)];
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
      mail ? call("mail.state.rematch", { link, mail }) : call("game.actions.rematch", { link }),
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
