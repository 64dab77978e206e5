// What this browser remembers of its visitor. Without storage, it lasts until the page is reloaded.

/** @import { Progress } from "../../python/messages.js" */

const VERSION = 1;
/** Solved puzzles have had a key of their own from the first. */
const KEYS = { progress: "lostgames.progress", puzzles: "lostgames.puzzles" };

/** @type {Progress} What storage has refused. */
let unstored = {};

/** @returns {Required<Progress>} */
export function progress() {
  const solved = stored(KEYS.puzzles)?.solved;
  return merged({ ...stored(KEYS.progress), solved }, unstored);
}

/** @param {Progress} news */
export function record(news) {
  if (!Object.keys(news).length) return;
  const { solved, ...rest } = merged(progress(), news);
  const parts = [news.solved && store(KEYS.puzzles, { solved }), store(KEYS.progress, rest)];
  if (parts.includes(false)) unstored = merged(unstored, news);
}

/** The visitor's own date, as in "2027-01-04". */
export function today(daysAgo = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** In words, if there are several. A day that is not over yet breaks no row. */
export function daysInARow() {
  const { done } = progress();
  const finished = (/** @type {number} */ ago) =>
    ["puzzle", "deal"].some((task) => done.includes(`${today(ago)} ${task}`));
  const first = finished(0) ? 0 : 1;
  let days = 0;
  while (finished(first + days)) days++;
  return days > 1 ? `${days} days in a row.` : "";
}

/**
 * @param {Progress} old
 * @param {Progress} news
 */
function merged(old, news) {
  const beaten = { ...old.beaten };
  for (const [slug, level] of Object.entries(news.beaten ?? {})) {
    beaten[slug] = Math.max(level, beaten[slug] ?? 0);
  }
  const both = (/** @type {"done" | "solved"} */ key) =>
    [...new Set([old[key], news[key]].flat())].filter((each) => typeof each === "string");
  const levels = { ...old.levels, ...news.levels };
  return { levels, beaten, done: both("done"), solved: both("solved") };
}

/**
 * @param {string} key
 * @returns {Progress | null} Null if what is there must be left alone.
 */
function stored(key) {
  try {
    const { version, ...content } = JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
    return version > VERSION ? null : content;
  } catch (error) {
    return error instanceof SyntaxError ? {} : null;
  }
}

/**
 * @param {string} key
 * @param {Progress} content
 */
function store(key, content) {
  try {
    if (stored(key)) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...content }));
    return Boolean(stored(key));
  } catch {
    return false; // Full or blocked. A missing tick is not worth an interruption.
  }
}
