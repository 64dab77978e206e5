// Keeps the game in the address bar without flooding the browser's history.

// Safari refuses more than 100 history writes in 30 seconds.
const SPACING_MS = 400;

/** @type {string | null} */
let waiting = null;
let secret = "";
let writing = writtenSoFar();
let lastWrite = -Infinity;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let current = location.hash;

/**
 * Calls back when the visitor, not this module, changes the fragment.
 * @param {() => void} listener
 */
export function follow(listener) {
  addEventListener("hashchange", () => {
    // A write still waiting belongs to the entry that has just been left.
    waiting = null;
    writing = writtenSoFar();
    current = location.hash;
    listener();
  });
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}

/**
 * Changes this history entry: at once for a move, and at a bounded rate for what a held key repeats.
 * @param {string} fragment
 * @param {boolean} urgent
 * @param {string} unrevealed See `secretGame`.
 */
export function replace(fragment, urgent, unrevealed = "") {
  waiting = fragment;
  secret = unrevealed;
  clearTimeout(timer);
  const delay = lastWrite + SPACING_MS - performance.now();
  if (urgent || delay <= 0) flush();
  else timer = setTimeout(flush, delay);
}

/**
 * Starts a new entry, so that Back returns to the game as it was.
 * @param {string} fragment
 */
export function push(fragment) {
  flush();
  secret = writing = "";
  write(fragment, "pushState");
}

/**
 * This entry's game with the sheets that are handed in but still secret, if there are any. It
 * outlasts Back and a reload, and unlike the address it cannot be seen or sent.
 * @returns {string}
 */
export function secretGame() {
  return history.state?.secret ?? "";
}

/** @returns {string} */
function writtenSoFar() {
  return history.state?.writing ?? "";
}

/** A sheet that is not handed in yet, kept in the same way. */
export const halfWritten = {
  read: () => writing,
  /** @param {string} text */
  keep(text) {
    writing = text;
    if (waiting === null) replace(current, false, secretGame());
  },
};

/**
 * Marks this history entry as a private copy of another game. A mark outlasts a reload, and unlike
 * a key in the address it cannot be sent to anyone.
 * @param {string} fragment The real game.
 */
export function markAsCopy(fragment) {
  if (copyOf() !== fragment) history.replaceState({ ...history.state, copyOf: fragment }, "");
}

/** @returns {string} */
export function copyOf() {
  return history.state?.copyOf ?? "";
}

/**
 * The game that was left for this entry's lesson, puzzle or editor. It outlasts a reload.
 * @param {string} known That game, or "" if the page no longer knows it.
 * @returns {string}
 */
export function gameLeft(known) {
  if (known) history.replaceState({ ...history.state, left: known }, "");
  return history.state?.left ?? "";
}

/** Marks this history entry as a game that has been played here, and not merely opened. */
export function markAsPlayed() {
  if (!playedHere()) history.replaceState({ ...history.state, played: true }, "");
}

export function playedHere() {
  return Boolean(history.state?.played);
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
  if (fragment === null || location.hash !== current) return;
  if (behind(fragment)) write(fragment, "replaceState");
}

/** @param {string} fragment */
function behind(fragment) {
  return fragment !== location.hash || secret !== secretGame() || writing !== writtenSoFar();
}

/**
 * @param {string} fragment
 * @param {"pushState" | "replaceState"} method
 */
function write(fragment, method) {
  lastWrite = performance.now();
  try {
    const marks = method === "replaceState" ? history.state : {};
    history[method]({ ...marks, secret, writing }, "", fragment);
    current = location.hash;
  } catch {
    // Refused for now; the address catches up when the browser relents.
  }
  if (behind(fragment)) replace(fragment, false, secret);
}
