// The games kept in this browser. Each has a storage key of its own, so that tabs at work on
// different games never write over each other. docs/formats.md gives the format.

/** @import { Row } from "../../python/messages.js" */

const PREFIX = "lostgames:game:";

export class StorageProblem extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    const full = cause instanceof Error && cause.name === "QuotaExceededError";
    super(
      full
        ? "This browser's storage is full, so games cannot be kept. Remove some from My games."
        : "This browser blocks storage, so games cannot be kept in it.",
      { cause },
    );
    this.full = full;
  }
}

/** Newest first. Those of a later format, or damaged, are only counted, and are left as they are. */
export function allGames() {
  const names = guarded(() => Object.keys(localStorage)).filter((name) => name.startsWith(PREFIX));
  const keys = names.map((name) => name.slice(PREFIX.length));
  const games = keys.map(read).filter((game) => !!game);
  games.sort((a, b) => b.updated - a.updated);
  return { games, keys, unreadable: keys.length - games.length };
}

/**
 * Asks again until the answer is about the games as they stand: Python may take seconds to start,
 * and another tab may play meanwhile.
 * @template T
 * @param {() => Row[]} stored
 * @param {(kept: Row[]) => Promise<T>} ask
 */
export async function askAbout(stored, ask) {
  for (;;) {
    const kept = stored();
    const answer = await ask(kept);
    if (JSON.stringify(stored()) === JSON.stringify(kept)) return answer;
  }
}

/**
 * Nothing is removed unless all that replaces it has been written.
 * @param {{ write?: Row[], remove?: string[] }} changes
 */
export function apply({ write = [], remove = [] }) {
  guarded(() => {
    for (const game of write) localStorage.setItem(PREFIX + game.key, JSON.stringify(game));
    for (const key of remove) localStorage.removeItem(PREFIX + key);
  });
}

/**
 * @param {string} key
 * @returns {Row | null}
 */
function read(key) {
  const text = guarded(() => localStorage.getItem(PREFIX + key));
  try {
    const game = JSON.parse(text ?? "");
    return game.version === 1 && game.link.startsWith("#") ? { ...game, key } : null;
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {() => T} use
 */
function guarded(use) {
  try {
    return use();
  } catch (error) {
    throw new StorageProblem(error);
  }
}
