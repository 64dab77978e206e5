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
  const games = names.map((name) => read(name.slice(PREFIX.length))).filter((game) => !!game);
  games.sort((a, b) => b.updated - a.updated);
  return { games, unreadable: names.length - games.length };
}

/**
 * @param {string} key
 * @returns {Kept | null}
 */
export function read(key) {
  const text = guarded(() => localStorage.getItem(PREFIX + key));
  try {
    const game = JSON.parse(text ?? "null");
    return isKept(game) ? { ...game, key } : null;
  } catch {
    return null;
  }
}

/** @param {string} key */
export function isTaken(key) {
  return guarded(() => localStorage.getItem(PREFIX + key)) !== null;
}

/** @param {Kept} game */
export function write(game) {
  guarded(() => localStorage.setItem(PREFIX + game.key, JSON.stringify(game)));
}

/** @param {string} key */
export function remove(key) {
  guarded(() => localStorage.removeItem(PREFIX + key));
}

export function freshKey() {
  const bytes = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(bytes, (part) => part.toString(36)).join("");
}

/**
 * An imported file may hold anything, and a link that is no fragment could lead off the site.
 * @param {any} game
 * @returns {game is Kept}
 */
export function isKept(game) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isLink = (/** @type {any} */ value) => isText(value) && value.startsWith("#");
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
        Array.isArray(post.sent) &&
        post.sent.every(isLink)))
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
