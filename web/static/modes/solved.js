// Which puzzles have been solved in this browser. Without storage, they are kept until it reloads.

const KEY = "lostgames.puzzles";
const VERSION = 1;

/** @type {Set<string>} */
const thisVisit = new Set();

/** @returns {string[] | null} Null if what is stored must be left alone. */
function stored() {
  try {
    const { version, solved } = JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
    if (version > VERSION) return null;
    return Array.isArray(solved) ? solved.filter((link) => typeof link === "string") : [];
  } catch (error) {
    return error instanceof SyntaxError ? [] : null;
  }
}

/** The links of the puzzles solved. Only Python can tell whether two are the same game. */
export function solved() {
  return [...new Set([...(stored() ?? []), ...thisVisit])];
}

/** @param {string} link */
export function markSolved(link) {
  thisVisit.add(link);
  if (!stored()) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, solved: solved() }));
  } catch {
    // Full or blocked. A missing tick is not worth an interruption.
  }
}
