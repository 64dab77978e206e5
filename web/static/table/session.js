// A game in progress on a table: sends each action to Python in turn, and lets the computer move.

import { pendingWords } from "../picture/pending.js";
import { call, pause, Refusal, work } from "../python/requests.js";
/** @import { Admission, DisplayChange, Frame, Move } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { button } from "../ui/dom.js";

/** @typedef {Admission["cause"]} Cause */
/** @typedef {(frame: Frame | null, cause: Cause | "close", previous: Frame | null) => void} Listener */

// Long enough to watch one's own move land before the reply begins.
const REPLY_MS = 480;
const HOP_MS = 320;
// Long enough to read why a move is played unasked, or what has just come about.
const FORCED_MS = 800;
const EVENT_MS = 1500;

/** @param {Frame} frame */
const whole = (frame) => frame.secret ?? frame.link;

/**
 * Whether a move from an earlier position, or a side line, has taken the place of later moves.
 * @param {Frame} frame
 * @param {Cause | "close"} cause
 * @param {Frame | null} previous
 */
export function branches(frame, cause, previous) {
  const moved = cause === "move" && previous?.display.at !== null;
  return moved && frame.plain !== previous?.plain;
}

export class Session {
  /** @type {Frame | null} */
  frame = null;
  /** @type {string[]} The links that Undo left, latest last. */
  undone = [];
  /** Whether moves may be made at all. */
  playable = true;
  /**
   * If set, every move is only tried, on a side line, and none is played unasked. A "kept" line
   * joins the game's notes; a "passing" one lasts while it is shown.
   * @type {"kept" | "passing" | null}
   */
  trying = null;
  /** @type {() => Move["origin"]} What Python needs to tell a side line from a change of mind. */
  origin = () => undefined;
  /** For how long an opened game stands still before its last turn is replayed. */
  leadIn = 0;
  /**
   * May limit what a frame allows.
   * @type {(frame: Frame, cause: Cause, game: AbortSignal) => Promise<Frame>}
   */
  admit = async (frame) => frame;
  /** @type {() => Node[]} What else to offer for a damaged link. */
  remedies = () => [];
  /** @type {Set<Listener>} */
  listeners = new Set();

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #pending = 0;
  /** Whether the visitor has asked to skip the solo that the computer is playing. */
  #skipping = false;
  /** Whether the frame on show brought an event with it. */
  #eventful = false;
  /** Aborted when another game takes the table. */
  #game = new AbortController();
  /** Aborted by any action, so that work on the old position is dropped. */
  #position = new AbortController();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get signal() {
    return this.#position.signal;
  }

  /** The game as Python must be told it. Unlike the frame's own link, it may hold secrets. */
  get link() {
    return this.frame ? whole(this.frame) : "";
  }

  close() {
    this.#game.abort();
    this.#position.abort();
    this.#game = new AbortController();
    this.frame = null;
    this.undone = [];
    for (const listener of this.listeners) listener(null, "close", null);
  }

  /** @param {string} link */
  open(link) {
    this.close();
    this.table.host = this;
    return this.#act("open", () => call("game.actions.load", { link }));
  }

  /** @param {string} move */
  move(move) {
    if (!this.frame) this.table.talk.explain(pendingWords(move));
    const keep = this.trying === "kept";
    return this.act("move", ({ link }) =>
      this.trying
        ? call("study.notes.attempt", { link, move, keep })
        : call("game.actions.play", { link, move, origin: this.origin() }),
    );
  }

  /**
   * Plays a turn as a person types it, and says whether it was one.
   * @param {string} text
   */
  async enter(text) {
    const before = this.frame;
    if (before?.locked || before?.computerToMove) await this.refuse([]);
    else {
      const origin = this.origin();
      await this.act("move", ({ link }) => call("game.actions.enter", { link, text, origin }));
    }
    return this.frame?.link !== before?.link;
  }

  /** @param {string[]} picks */
  async refuse(picks) {
    const game = this.#game.signal;
    // Only Python's frame can say why a pick made before it was refused.
    if (!this.frame) await this.#queue;
    const { frame, signal } = this;
    if (!this.playable || !frame || game.aborted) return;
    if (frame.locked) return this.table.talk.remark(frame.locked);
    if (frame.forced && this.#runs(frame)) return;
    if (frame.computerToMove && this.#runs(frame)) {
      return this.table.talk.remark("It is the computer's turn.");
    }
    await this.#queue;
    if (signal.aborted) return;
    const { reason } = await call("game.refusals.why", { link: whole(frame), picks });
    if (frame === this.frame) this.table.talk.remark(reason);
  }

  skip() {
    if (this.#skipping) return;
    this.#skipping = true;
    // Any action overtakes the thinking in hand.
    void this.#act("show", async (frame) => frame);
  }

  /** @param {number} floor How many moves must be left. */
  undo(floor = 0) {
    return this.#act(this.frame?.commentary?.fork ? "note" : "undo", async (frame) => {
      if (!frame?.canUndo || (frame.undoTo ?? 0) < floor) return frame;
      this.undone.push(whole(frame));
      return call("game.actions.undo", { link: whole(frame) });
    });
  }

  redo() {
    return this.#act("redo", async (frame) => {
      const link = this.undone.pop();
      // The board may have been flipped, or a seat handed over, since.
      const display = { ...frame?.display, at: undefined };
      return link ? call("game.actions.show", { link, display }) : frame;
    });
  }

  /** @param {(link: string) => Promise<Frame | null>} request Changes only the notes. */
  note(request) {
    return this.act("note", async ({ link }) => {
      const frame = await request(link);
      // Redo would bring the old notes back with the move.
      if (frame?.link !== this.frame?.link) this.undone = [];
      return frame;
    });
  }

  /** @param {DisplayChange} display */
  show(display) {
    return this.act("show", ({ link }) => call("game.actions.show", { link, display }));
  }

  /** @param {number} turns 1 or -1, along the line that is shown; infinite for the end or start. */
  step(turns) {
    return this.#act("show", async (frame) => {
      if (!frame) return null;
      const told = frame.commentary;
      // The start and the end are always the game's own.
      const near = told && Math.abs(turns) === 1;
      if (near || (told?.fork && turns)) {
        const far = { at: turns < 0 ? 0 : null };
        const display = near ? (turns < 0 ? told.previous : told.next) : far;
        return display ? call("game.actions.show", { link: whole(frame), display }) : frame;
      }
      const stops = [0, ...frame.turns.map(({ at }) => at)];
      const ahead = stops.filter((at) => (at - frame.at) * turns > 0);
      if (turns < 0) ahead.reverse();
      const at = ahead[Math.min(Math.abs(turns), ahead.length) - 1];
      if (at === undefined) return frame;
      return call("game.actions.show", { link: whole(frame), display: { at } });
    });
  }

  /**
   * @param {Cause} cause
   * @param {(game: Pick<Frame, "link" | "mail">) => Promise<Frame | null> | null} request Is given
   *   the game as it stands when its turn comes.
   */
  act(cause, request) {
    return this.#act(cause, async (frame) => frame && request({ ...frame, link: whole(frame) }));
  }

  /**
   * Actions run one at a time, each on the frame that the one before it left.
   * @param {Cause} cause
   * @param {(frame: Frame | null) => Promise<Frame | null>} request
   */
  #act(cause, request) {
    const game = this.#game.signal;
    this.#position.abort();
    this.#pending++;
    const run = async () => {
      try {
        let frame = game.aborted ? null : await request(this.frame);
        if (frame && frame !== this.frame && !game.aborted) {
          // Looking around a damaged link is not yet agreeing to go on from it.
          if (cause === "show" || cause === "note") frame.warning = this.frame?.warning ?? "";
          frame = await this.admit(frame, cause, game);
        }
        if (frame && !game.aborted) this.#arrive(frame, cause);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!game.aborted) this.#refused(error.message);
      } finally {
        this.#pending--;
      }
      if (!this.#pending && !game.aborted) void this.#letComputerMove();
    };
    this.#queue = this.#queue.then(run, run);
    return this.#queue;
  }

  /** @param {string} reason */
  #refused(reason) {
    if (this.frame) {
      this.#arrive(this.frame, "show");
      this.table.talk.remark(reason);
    } else {
      this.table.clear();
      this.table.talk.warn(`This link cannot be opened. ${reason}`);
    }
  }

  /**
   * @param {Frame} frame
   * @param {Cause} cause
   */
  #arrive(frame, cause) {
    const previous = this.frame;
    this.frame = frame;
    this.#position.abort();
    this.#position = new AbortController();
    if (cause === "move" || cause === "new" || frame.id !== previous?.id) this.undone = [];
    if (cause === "new") this.table.clear();

    const advanced = previous ? frame.at - previous.at : Infinity;
    const moves = cause === "new" ? 0 : Math.max(advanced, 0);
    const running = this.#runs(frame);
    const thinking = running && (frame.computerToMove || frame.forced !== null);
    this.#skipping &&= frame.solo && (cause === "move" || cause === "show");
    const event = (running && frame.forced?.event) || frame.event;
    this.#eventful = event !== "" && event !== (previous?.forced?.event || previous?.event);
    const goOn = button("Go on from here", () =>
      this.act("redo", ({ link }) => call("game.actions.load", { link })),
    );
    const legalPart = "This is as much of the game as could be read.";
    this.table.talk.warn(
      frame.warning && `${frame.warning} ${legalPart}`,
      ...this.remedies(),
      goOn,
    );
    for (const listener of this.listeners) listener(frame, cause, previous);
    const open = this.playable && !thinking && !frame.locked;
    const leadIn = cause === "open" ? this.leadIn : 0;
    const skippable = running && frame.solo && !this.#skipping;
    const final = this.#pending <= 1;
    this.table.show({ ...frame, event }, { moves, open, leadIn, skippable, final });
    if (thinking) this.table.talk.explain(this.#doing(frame));
  }

  /**
   * Whether the game goes on by itself where it is not a person's turn.
   * @param {Frame} frame
   */
  #runs(frame) {
    return this.playable && !this.trying && !frame.warning;
  }

  /** @param {Frame} frame */
  #doing({ forced }) {
    if (this.#skipping) return "Skipping the computer's moves…";
    return forced?.text ?? "The computer is thinking…";
  }

  async #letComputerMove() {
    const { frame, signal } = this;
    if (!(frame?.computerToMove || frame?.forced) || !this.#runs(frame)) return;
    try {
      if (this.#skipping) {
        const later = await work("study.advice.skip", { link: whole(frame) }, signal);
        if (later && !signal.aborted) void this.#act("move", async () => later);
        return;
      }
      const usual = frame.held.length ? HOP_MS : REPLY_MS;
      const explained = frame.forced && !frame.forced.event;
      const [reply] = await Promise.all([
        frame.forced ?? work("study.advice.think", { link: whole(frame) }, signal),
        pause(this.#eventful ? EVENT_MS : explained ? FORCED_MS : usual),
      ]);
      if (reply && !signal.aborted) void this.move(reply.move);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = button("Try again", () => this.show({}));
      this.table.talk.warn(`The computer could not move. ${error.message}`, again);
    }
  }
}
