// Reports each frame to Python, with the games kept here, and stores what Python decides.

/** @import { Frame, Kept } from "../../python/messages.js" */
/** @import { Cause, Session } from "../../table/session.js" */
import { call } from "../../python/requests.js";
import { button } from "../../ui/dom.js";
import { allGames, apply, StorageProblem } from "./store.js";

export class Keeper {
  /** The link of a kept game to offer in place of the one on the table, or "". */
  instead = "";
  /** @type {Kept | null} */
  #entry = null;
  /** Whether the visitor has been told that the game on the table is not being kept. */
  #explained = false;
  #askedToPersist = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.listeners.add((frame) => frame || this.#forget());
  }

  /**
   * The frame as this player may act on it.
   * @param {Frame} frame
   * @param {Cause} cause
   * @param {AbortSignal} signal
   */
  async admit(frame, cause, signal) {
    const shown = this.#session.frame;
    if (cause === "new") this.#forget();
    // A first visit does not wait to hear that there is nothing to keep.
    if (!frame.total && !frame.id && !frame.warning) return frame;
    const admitted = await call("my_games.follow.admit", {
      link: frame.secret ?? frame.link,
      cause,
      address: cause === "open" ? location.hash : "",
      warning: frame.warning,
      summary: frame.summary,
      mail: frame.mail ?? shown?.mail ?? null,
      previous: shown?.plain ?? "",
      earlier: (shown?.display.at ?? null) !== null,
      entry: this.#entry,
      kept: keptGames().filter(({ title }) => title === frame.summary.title),
      now: Date.now(),
    });
    const byMail = Boolean(admitted.frame);
    try {
      apply(admitted);
      if (admitted.write.length) this.#kept(byMail);
      if (!signal.aborted) this.#entry = admitted.entry;
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      // Someone who blocks storage has chosen to; only a game by mail is the worse for it here.
      if (!signal.aborted && (error.full || byMail)) this.#explain(error);
    }
    if (!signal.aborted && !(frame.warning && shown)) this.instead = admitted.instead;
    return admitted.frame ?? frame;
  }

  #forget() {
    [this.#entry, this.instead, this.#explained] = [null, "", false];
    this.#session.table.talk.aside("");
  }

  /** @param {boolean} byMail Only that is worth the question which some browsers then put. */
  #kept(byMail) {
    this.#explained = false;
    this.#session.table.talk.aside("");
    if (!byMail || this.#askedToPersist) return;
    this.#askedToPersist = true;
    // A site served over plain HTTP has no `storage`.
    navigator.storage?.persist().catch(() => {});
  }

  /** @param {StorageProblem} problem */
  #explain({ message }) {
    if (this.#explained) return;
    this.#explained = true;
    const { talk } = this.#session.table;
    const dismiss = button("OK", () => talk.aside(""));
    talk.aside(`${message} The address still holds this game.`, dismiss);
  }
}

function keptGames() {
  try {
    return allGames().games;
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
    return [];
  }
}
