// Writes the game on the table into My games as it goes.

/** @import { Frame, Kept } from "../../python/messages.js" */
/** @import { Talk } from "../../table/talk.js" */
import { button } from "../../ui/dom.js";
import { allGames, freshKey, read, StorageProblem, VERSION, write } from "./store.js";

export class Keeper {
  /** @type {Kept | null} The game on the table, as this tab last read or wrote it. */
  entry = null;
  #talk;
  #explained = false;

  /** @param {Talk} talk */
  constructor(talk) {
    this.#talk = talk;
  }

  /** @returns {Kept[]} */
  get games() {
    try {
      return allGames().games;
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      return [];
    }
  }

  /** @param {Frame} frame */
  keep({ link, plain, mail, summary }) {
    const post = mail?.post ?? null;
    try {
      this.#write({ version: VERSION, link, plain, post, ...summary });
      this.#talk.aside("");
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      // Someone who blocks storage has chosen to; only a game by mail is the worse for it here.
      if (this.#explained || !(error.full || post)) return;
      this.#explained = true;
      const dismiss = button("OK", () => this.#talk.aside(""));
      this.#talk.aside(`${error.message} The address still holds this game.`, dismiss);
    }
  }

  /** @param {Omit<Kept, "key" | "updated">} game */
  #write(game) {
    const mine = this.entry;
    const stored = mine && read(mine.key);
    const moved = game.plain !== mine?.plain;
    const overtaken = stored && stored.plain !== mine.plain && stored.plain !== game.plain;
    if (!moved && (overtaken || !stored)) return;
    // Another tab's moves, and a game that was played to its end, are never written over.
    const parts = overtaken || (moved && stored?.standing === "over" && !stored.post);
    const key = mine && !parts ? mine.key : freshKey();
    const entry = { ...game, key, updated: moved ? Date.now() : mine.updated };
    write(entry);
    this.entry = entry;
  }
}
