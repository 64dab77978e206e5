// A game by mail: which seat is played here, what has been sent, and so what may be done.

import { call } from "../../python/requests.js";
import { copyOf, markAsCopy } from "../../ui/address.js";
/** @import { Frame } from "../../types.js" */
/** @import { Post } from "../my-games/kept.js" */
/** @import { Keeper } from "../my-games/keeper.js" */
/** @import { Session } from "../../table/session.js" */
import { element } from "../../ui/dom.js";
import { standing } from "../my-games/keeper.js";

const RETRACTED =
  "If that move has gone out, a different one will show as a change to whoever opened it. " +
  "Redo puts it back.";

export class Correspondence {
  /** @type {Post | null} Null unless the game on the table is played by mail. */
  post = null;
  /** The link of the game by mail that the one on the table is a private copy of, or "". */
  exploring = "";
  /** Whether the link is behind the kept game, or disagrees with it, and no move has been made. */
  looking = false;
  /** Whether another player's move is being entered for him. */
  standingIn = false;

  #session;
  #keeper;
  /** The link to come back to from a private copy that is about to be made. */
  #leaving = "";
  /** The seat to take in a game that is about to begin. */
  #taking = 0;
  /** @type {[string, ...Node[]] | null} */
  #alarm = null;

  /**
   * @param {Session} session
   * @param {Keeper} keeper
   */
  constructor(session, keeper) {
    this.#session = session;
    this.#keeper = keeper;
    session.listeners.add((frame, cause, previous) => {
      if (!frame) [this.post, this.#taking] = [null, 0];
      if (!frame || cause === "new") [this.exploring, this.#leaving] = [this.#leaving, ""];
      if (cause === "open") this.exploring = copyOf();
      if (this.exploring) markAsCopy(this.exploring);
      if (!this.post || cause === "move") [this.#alarm, this.looking] = [null, false];
      if (cause === "undo" && previous && this.post?.sent.includes(previous.plain)) {
        this.#alarm = [RETRACTED];
      } else if (cause === "redo" && this.#alarm?.[0] === RETRACTED) this.#alarm = null;
      if (this.#alarm) session.table.talk.warn(...this.#alarm);
    });
  }

  /**
   * The frame as this player may act on it.
   * @param {Frame} frame
   * @param {AbortSignal} signal
   * @returns {Promise<Frame>}
   */
  async admit(frame, signal) {
    const { id } = frame;
    const ours = () => this.#keeper.games.some(({ post }) => post?.id === id);
    if (!id || (frame.display.computer.length && !ours())) {
      this.post = null;
      return frame;
    }
    if (frame.warning) {
      return { ...frame, canUndo: false, locked: "Press “Go on from here” before you reply." };
    }
    if (id === this.post?.id) return this.#limited(frame, this.post, "");
    [this.looking, this.standingIn, this.#alarm] = [false, false, null];
    if (!this.#taking) return this.#receive(frame, id, signal);
    this.post = { id, seat: this.#taking, received: "", floor: frame.total, sent: [] };
    this.#taking = 0;
    return this.#limited(frame, this.post, welcome(frame, this.post));
  }

  /**
   * @param {number} seat
   * @param {string[]} names
   */
  begin(seat, names) {
    if (this.post) {
      this.post = { ...this.post, seat };
      return this.#session.show({ names });
    }
    this.#taking = seat;
    return this.#session.act("show", "mail.begin", { names });
  }

  rematch() {
    const seats = this.#session.frame?.seats.length ?? 1;
    if (this.post) this.#taking = (this.post.seat % seats) + 1;
    return this.#session.act("new", "actions.rematch");
  }

  explore() {
    this.#leaving = this.#session.link;
    return this.#session.act("new", "mail.explore");
  }

  /**
   * For a reply that came as words, or a friend who is in the room.
   * @param {boolean} on
   */
  async standIn(on) {
    this.standingIn = on;
    await this.#session.show({ at: null });
    this.#session.table.focus();
  }

  /** @param {string} plain */
  markSent(plain) {
    if (!this.post || this.post.sent.includes(plain)) return;
    this.post = { ...this.post, sent: [...this.post.sent, plain] };
    void this.#session.show({});
  }

  /**
   * @param {Frame} frame
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async #receive(frame, id, signal) {
    const known = this.#keeper.games.filter(({ post }) => post?.id === id);
    const kept = known.map(({ plain, post }) => ({ ...post, link: plain }));
    const found = await call("mail.arrival", { link: frame.link, kept });
    const game = known.at(found.index ?? known.length);
    const post = game?.post;
    const display = { flip: new URLSearchParams(game?.link).has("flip"), computer: [] };
    /** @type {Frame} */
    const shown = game ? await call("actions.show", { link: frame.link, display }) : frame;
    if (signal.aborted) return frame;

    const seat = post?.seat ?? found.turn ?? 0;
    const arrived = { id, seat, received: frame.plain, floor: frame.total, sent: [] };
    this.post = found.relation === "same" && post ? post : arrived;
    const doubted = found.relation === "changed" || found.relation === "older";
    this.looking = doubted || found.relation === "unanswered";
    this.#keeper.entry = doubted ? null : (game ?? null);
    if (found.alarm) {
      const open = element("a", { href: game?.link, class: "button" }, "Open the game kept here");
      this.#alarm = doubted ? [found.text, open] : [found.text];
    }
    const news = game ? found.text : welcome(frame, this.post);
    return this.#limited(shown, this.post, found.alarm ? "" : news);
  }

  /**
   * One turn is drafted and no more, so that no line of thought can ride along with the reply.
   * @param {Frame} frame
   * @param {Post} post
   * @param {string} news
   * @returns {Frame}
   */
  #limited(frame, post, news) {
    const canUndo = frame.canUndo && frame.undoTo >= post.floor;
    if (frame.display.at !== null) {
      const locked = "To try moves from an earlier position, choose More, then Explore privately.";
      return { ...frame, canUndo, locked };
    }
    if (frame.turn === post.seat) this.standingIn = false;
    const unsent = standing(frame, post) === "unsent";
    let { explanation } = frame.status;
    let locked = "";
    const { name, title } = frame.seats[(frame.turn ?? 1) - 1];
    if (frame.turn !== null && this.standingIn) {
      explanation = `You are moving for ${name || title}. Make their move on the board.`;
    } else if (frame.turn !== null && frame.turn !== post.seat) {
      const change = canUndo ? " You can still undo it." : "";
      explanation = unsent ? `Not sent yet.${change}` : `Waiting for a link from ${name || title}.`;
      locked = `It is not your turn. ${explanation}`;
    }
    const status = { ...frame.status, explanation: `${news} ${explanation}`.trim() };
    return { ...frame, status, canUndo, locked };
  }
}

/**
 * @param {Frame} frame
 * @param {Post} post
 */
function welcome({ turn, seats }, { seat }) {
  return turn === seat
    ? `By mail: you are ${seats[seat - 1].title}. Move, then send the link.`
    : "";
}
