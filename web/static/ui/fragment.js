// The page's one reader of a link. It looks only for what it needs before Python can answer:
// Python alone repairs a link, and says what game it holds.

/**
 * Whether a fragment means to be a game, however damaged. early.js has the same test.
 * @param {string} fragment
 */
export function isGame(fragment) {
  return /=|%(25)*3d/i.test(fragment);
}

/** @param {string} link A fragment or a whole address. */
export function pairsOf(link) {
  return new URLSearchParams(afterHash(link));
}

/**
 * The value of a key that may stand last, where mail leaves a sentence's full stop or bracket.
 * @param {string} link
 * @param {string} key
 */
export function wordOf(link, key) {
  return (pairsOf(link).get(key) ?? "").replace(/(?<=\w)\W+$/, "");
}

/**
 * The fragment without these keys, and otherwise spelled as it was.
 * @param {string} link
 * @param {string[]} keys
 */
export function without(link, ...keys) {
  const pairs = afterHash(link).split("&");
  const kept = pairs.filter((pair) => !keys.some((key) => pair.startsWith(`${key}=`)));
  return `#${kept.join("&")}`;
}

/** @param {string} link */
function afterHash(link) {
  return link.slice(link.indexOf("#") + 1);
}

/**
 * A link to a card's game and options, with no position.
 * @param {import("../python/messages.js").Card} card
 */
export function linkTo({ slug, options }) {
  const stated = options.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  return `#${new URLSearchParams([["game", slug], ...stated])}`;
}
