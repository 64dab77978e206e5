// Owns the game on a table: sends each action to Python in turn, and lets the computer move.

import { pendingWords } from "../picture/pending.js";
import { Queue } from "../python/queue.js";
import { act, call, pause, Refusal, work } from "../python/requests.js";
/** @import { Actions, Answer, Context, Frame, Tab } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { button, element } from "../ui/dom.js";

/** @typedef {Pick<Context, "kept" | "levels">} Stored */
/** @typedef {{ mode: Tab["mode"], tab: Tab | null, title: string }} Game */
/** @typedef {(title: string, ask: (stored: Stored) => Promise<Answer>) => Promise<Answer>} Keep */

// Long enough to watch one's own move land before the reply begins.
const REPLY_MS = 480;
const HOP_MS = 320;
// Long enough to read why a move is played unasked, or what has just come about.
const FORCED_MS = 800;
const EVENT_MS = 1500;
// For how long a game that is opened on the site stands still before its last turn is replayed.
const LEAD_IN_MS = 450;

export class Session {
  /** @type {Answer | null} The one that is on the table. */
  answer = null;
  /** Whether Write notes is open. */
  annotating = false;

  #queue = new Queue();
  /** @type {Game | null} */
  #game = null;
  /** Whether the visitor has asked to skip the solo that the computer is playing. */
  #skipping = false;
  #tell;
  #keep;

  /**
   * @param {Table} table
   * @param {(answer: Answer, previous: Frame | null) => void} tell Is given each answer once it is
   *   on the table.
   * @param {Keep} keep Gives a request the kept games, and stores what it answers.
   */
  constructor(table, tell, keep = (_, ask) => ask({ kept: [], levels: {} })) {
    this.table = table;
    this.#tell = tell;
    this.#keep = keep;
  }

  get frame() {
    return this.answer?.frame ?? null;
  }

  get tab() {
    return this.answer?.tab ?? null;
  }

  /** The game as Python must be told it. Unlike the frame's link, it may hold secrets. */
  get link() {
    return this.tab?.link ?? "";
  }

  /** Aborted by any action, so that work on the old position is dropped. */
  get signal() {
    return this.#queue.signal;
  }

  /** Resolves once every action has been answered and kept. */
  idle() {
    return this.#queue.idle();
  }

  /** Actions that are under way are still carried out and kept, but no longer shown. */
  close() {
    this.#queue.overtake();
    if (this.answer) this.table.release();
    this.#game = this.answer = null;
  }

  /**
   * @param {string | Tab} game A link, or a tab that the browser's history has kept.
   * @param {Tab["mode"]} mode
   */
  open(game, mode) {
    const fresh = typeof game === "string";
    this.close();
    this.#game = { mode, tab: fresh ? null : game, title: "" };
    this.table.host = this;
    return fresh
      ? this.act("game.actions.load", { link: game })
      : this.act("game.actions.resume", {});
  }

  /**
   * Each action is taken on the game as the one before it left it. Null if it was refused.
   * @template {keyof Actions} Op
   * @param {Op} op
   * @param {Actions[Op]} request
   * @param {(reason: string) => void} [refused] Says why, in place of the table.
   * @returns {Promise<Answer | null>}
   */
  act(op, request, refused) {
    const [game, annotating] = [this.#game, this.annotating];
    // Picks that follow the visitor's own action, such as Undo, are for the board that it leaves.
    const unasked =
      op === "game.actions.play" && (this.frame?.computerToMove || this.frame?.forced);
    if (this.frame && !unasked) this.table.hold();
    return this.#queue.add(async (overtaken) => {
      if (!game || !(game.tab || op === "game.actions.load")) return null;
      /** @type {(stored: Stored) => Context} */
      const context = (stored) => ({
        mode: game.mode,
        tab: game.tab,
        ...stored,
        annotating,
        now: Date.now(),
      });
      try {
        const answer = await this.#keep(game.title, (stored) => act(op, request, context(stored)));
        [game.tab, game.title] = [answer.tab, answer.frame.card.title];
        if (game === this.#game) this.#show(answer, overtaken);
        return answer;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (game === this.#game) this.#refused(error.message, overtaken, refused);
        return null;
      }
    });
  }

  /** @param {string} move */
  move(move) {
    if (!this.frame) {
      this.table.talk.explain(pendingWords(move));
      this.table.memory.keep({ picks: move.split("-") }, true);
    }
    return this.act("game.actions.play", { move });
  }

  /**
   * Plays a turn as a person types it, and says whether it was one.
   * @param {string} text
   */
  async enter(text) {
    if (!this.frame?.computerToMove) return Boolean(await this.act("game.actions.enter", { text }));
    await this.refuse([]);
    return false;
  }

  /** @param {string[]} picks */
  async refuse(picks) {
    const game = this.#game;
    // Only Python's frame can say why a pick made before it was refused.
    await this.idle();
    const { frame, tab, table } = this;
    if (!frame || !tab || game !== this.#game || tab.mode === "diagram" || frame.forced) return;
    if (tab.locked) return table.talk.remark(tab.locked);
    if (frame.computerToMove) return table.talk.remark("It is the computer's turn.");
    const { reason } = await call("game.refusals.why", { link: tab.link, picks });
    if (frame === this.frame) table.talk.remark(reason);
  }

  /** @param {Actions["game.actions.show"]} display */
  show(display) {
    return this.act("game.actions.show", display);
  }

  skip() {
    if (this.#skipping) return;
    this.#skipping = true;
    // Any action overtakes the thinking in hand.
    void this.show({});
  }

  /**
   * @param {string} reason
   * @param {AbortSignal} overtaken
   * @param {(reason: string) => void} say
   */
  #refused(reason, overtaken, say = (text) => this.table.talk.remark(text)) {
    if (this.answer) {
      this.#show({ ...this.answer, cause: "show", push: false }, overtaken);
      say(reason);
    } else {
      this.table.clear();
      this.table.talk.warn(`This link cannot be opened. ${reason}`);
    }
  }

  /**
   * @param {Answer} answer
   * @param {AbortSignal} overtaken
   */
  #show(answer, overtaken) {
    const [{ frame, tab, cause }, previous, { table }] = [answer, this.frame, this];
    const final = !overtaken.aborted;
    if (final) this.#queue.overtake();
    this.answer = answer;
    if (cause === "new") table.clear();

    const thinking = frame.computerToMove || frame.forced !== null;
    this.#skipping &&= frame.solo && (cause === "move" || cause === "show");
    const event = frame.forced?.event || frame.event;
    if (tab.warning) {
      const goOn = () => this.act("game.actions.load", { link: this.link });
      const text = `${tab.warning} This is as much of the game as could be read.`;
      table.talk.warn(text, ...keptGame(tab), button("Go on from here", goOn));
    } else if (!tab.mail?.alarm) table.talk.warn("");
    table.show(
      // A move that was tapped on a damaged link's picture is not for this position.
      { ...frame, event, picture: tab.warning ? "" : frame.picture },
      {
        link: tab.link,
        moves: cause === "new" ? 0 : previous ? Math.max(frame.at - previous.at, 0) : Infinity,
        leadIn: cause === "open" && tab.mode === "page" ? LEAD_IN_MS : 0,
        open: !thinking,
        skippable: frame.solo && !this.#skipping,
        final,
      },
    );
    this.#tell(answer, previous);
    if (!thinking) return;
    const doing = frame.forced?.text ?? "The computer is thinking…";
    table.talk.explain(this.#skipping ? "Skipping the computer's moves…" : doing);
    const eventful = event !== "" && event !== (previous?.forced?.event || previous?.event);
    if (final) void this.#letComputerMove(frame, eventful);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} eventful Whether it brought news, which takes time to read.
   */
  async #letComputerMove({ forced, held }, eventful) {
    const { link, signal } = this;
    const usual = forced && !forced.event ? FORCED_MS : held.length ? HOP_MS : REPLY_MS;
    try {
      const [reply] = this.#skipping
        ? [await work("study.advice.skip", { link }, signal)]
        : await Promise.all([
            forced ?? work("study.advice.think", { link }, signal),
            pause(eventful ? EVENT_MS : usual),
          ]);
      if (!reply || signal.aborted) return;
      if (!("caution" in reply && reply.caution)) return void this.move(reply.move);
      const undo = () => this.act("game.actions.undo", {});
      const choices = [
        button("Take it back", undo, { class: "primary" }),
        button("Play on", () => this.move(reply.move)),
      ];
      this.table.canvas.point(reply.shapes ?? []);
      this.table.talk.explain("");
      this.table.talk.warn(reply.caution, element("span", { class: "answers" }, ...choices));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = button("Try again", () => this.show({}));
      this.table.talk.warn(`The computer could not move. ${error.message}`, again);
    }
  }
}

/**
 * The way to the kept game, where the link on the table is damaged or disagrees with it.
 * @param {Tab} tab
 */
export function keptGame({ instead: href }) {
  return href ? [element("a", { href, class: "button" }, "Open the game kept here")] : [];
}
