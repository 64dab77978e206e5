// Keeps the game in the address bar without flooding the browser's history.

/**
 * What goes with one entry of the history. It outlasts Back and a reload, and unlike the address it
 * cannot be seen or sent.
 * @typedef {object} Memory
 * @property {import("../python/messages.js").Tab} [tab]
 * @property {string[]} [picks] Made before Python had started.
 * @property {Record<string, Record<string, string>>} [sheets] Those that are half written.
 * @property {string} [left] The game that was left for this lesson, puzzle or editor.
 */

// Safari refuses more than 100 history writes in 30 seconds.
const SPACING_MS = 400;

let current = location.hash;
/** @type {Memory} */
let remembered = history.state ?? {};
/** @type {string | null} The fragment that is yet to be written. */
let waiting = null;
let lastWrite = -Infinity;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let arrive = () => {};

/**
 * Calls back when the visitor, not this module, goes to another entry.
 * @param {() => void} listener
 */
export function follow(listener) {
  arrive = () => {
    // A write still waiting belongs to the entry that has just been left.
    [waiting, remembered, current] = [null, history.state ?? {}, location.hash];
    listener();
  };
  addEventListener("hashchange", arrive);
  // Two entries may differ only in their private notes.
  addEventListener("popstate", () => location.hash === current && arrive());
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}

export const memory = {
  read: () => remembered,
  /** @param {Memory} changes */
  keep(changes, urgent = false) {
    replace(waiting ?? current, urgent, changes);
  },
};

/**
 * Changes this entry: at once for a move, and at a bounded rate for what a held key repeats.
 * @param {string} fragment
 * @param {boolean} urgent
 * @param {Memory} changes
 */
export function replace(fragment, urgent, changes = {}) {
  [waiting, remembered] = [fragment, { ...remembered, ...changes }];
  clearTimeout(timer);
  const delay = lastWrite + SPACING_MS - performance.now();
  if (urgent || delay <= 0) flush();
  else timer = setTimeout(flush, delay);
}

/**
 * Starts a new entry, so that Back returns to the game as it was.
 * @param {string} fragment
 * @param {Memory} fresh
 */
export function push(fragment, fresh) {
  flush();
  remembered = fresh;
  write(fragment, "pushState");
}

/** Goes to the shelf without loading the page again, which would cut short a note on its way. */
export function goHome() {
  push("./", {});
  arrive();
}

/**
 * A fragment with the site's own address before it.
 * @param {string} fragment
 */
export function whole(fragment) {
  return new URL(`./${fragment}`, location.href).href;
}

function flush() {
  const fragment = waiting;
  waiting = null;
  // The visitor may have gone elsewhere in the instant before `hashchange` says so.
  if (fragment !== null && location.hash === current) write(fragment, "replaceState");
}

/**
 * @param {string} fragment
 * @param {"pushState" | "replaceState"} method
 */
function write(fragment, method) {
  lastWrite = performance.now();
  try {
    history[method](remembered, "", fragment);
    current = location.hash;
    if (!fragment.startsWith("#") || current === fragment) return;
  } catch {
    // Refused for now; the address catches up when the browser relents.
  }
  replace(fragment, false);
}
