// The games kept in this browser. Each has a storage key of its own, so that tabs at work on
// different games never write over each other. docs/playing.md gives the format.

/** @import { Kept } from "../../python/messages.js" */

export const VERSION = 1;
const PREFIX = "lostgames:game:";
const STANDINGS = ["yours", "unsent", "waiting", "running", "over"];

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
 * @param {string} key
 * @returns {Kept | null}
 */
function read(key) {
  const text = guarded(() => localStorage.getItem(PREFIX + key));
  try {
    const game = JSON.parse(text ?? "null");
    return isKept(game) ? { ...game, key } : null;
  } catch {
    return null;
  }
}

/**
 * Nothing is removed unless all that replaces it has been written.
 * @param {{ write: Kept[], remove: string[] }} changes
 */
export function apply(changes) {
  changes.write.forEach(write);
  changes.remove.forEach(remove);
}

/** @param {Kept} game */
export function write(game) {
  guarded(() => localStorage.setItem(PREFIX + game.key, JSON.stringify(game)));
}

/** @param {string} key */
export function remove(key) {
  guarded(() => localStorage.removeItem(PREFIX + key));
}

/**
 * An imported file may hold anything, and a link that is no fragment could lead off the site.
 * @param {any} game
 * @returns {game is Kept}
 */
export function isKept(game) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isLink = (/** @type {any} */ value) => isText(value) && value.startsWith("#");
  const isList = (/** @type {unknown} */ list, each = isLink) =>
    Array.isArray(list) && list.every(each);
  if (game?.version !== VERSION) return false;
  const { key, link, plain, title, players, verdict, standing, turns, updated, post } = game;
  return (
    [key, title, players, verdict].every(isText) &&
    [link, plain].every(isLink) &&
    STANDINGS.includes(standing) &&
    Number.isInteger(turns) &&
    Number.isInteger(updated) &&
    Math.abs(updated) < 8e15 &&
    (post === null ||
      ([post?.id, post?.received].every(isText) &&
        [post.seat, post.floor].every(Number.isInteger) &&
        isList(post.sent) &&
        isList(post.tried ?? []) &&
        isList(post.names ?? [], isText)))
  );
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
