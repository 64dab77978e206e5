// A game's record in a <pre>. Python alone reads it: this looks only for what a picture needs.

/** @param {HTMLElement} host */
export function recordIn(host) {
  const pre = /** @type {Element | undefined} */ (host.querySelector("pre")?.cloneNode(true));
  // Some editors of pages write line breaks so.
  for (const br of pre?.querySelectorAll("br") ?? []) br.replaceWith("\n");
  const text = pre?.textContent?.replace(/^[^\S\n]+/gm, "").trim();
  // Python takes a last line with no break for one that was cut short.
  return text ? `${text}\n` : "";
}

/**
 * A link to the board that the record's headings name.
 * @param {string} record
 * @param {import("../python/messages.js").Catalogue} catalogue
 */
export function boardOf(record, catalogue) {
  const lines = [...record.toLowerCase().matchAll(/^(\w+) ?:(.*)/gm)].reverse();
  const headings = new Map(lines.map(([, key, value]) => [key, value.trim().replace(/ +/g, "-")]));
  const game = catalogue.games.find(({ names }) => names.includes(headings.get("game") ?? ""));
  const keys = [
    "game",
    "setup",
    ...Object.keys(game?.options ?? {}),
    ...(game?.positionKeys ?? []),
  ];
  return `#${new URLSearchParams([...headings].filter(([key]) => keys.includes(key)))}`;
}

/**
 * A record without its headings and drawings, and with each comment on a line of its own.
 * embed.js has the same.
 * @param {string} record
 */
export function legible(record) {
  const body = record.replace(/^\s*(lost games record.*\s*)?(\w[\w ]*:.*\s*)*/i, "");
  const flowing = body.replace(/\[(rings|arrows|letters) [^\]]*\]/g, "").replace(/\s+/g, " ");
  return flowing
    .replace(/ ?\{ ?/g, "\n")
    .replace(/ ?\}( ?\))* ?/g, (end) => `${end.replace(/[ }]/g, "")}\n`)
    .trim();
}
