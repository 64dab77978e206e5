// Draws what can be known of a link before Python is ready, from scenes made at build time.

import { byId } from "../ui/dom.js";
/** @import { Catalogue, Opening } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { pairsOf } from "../ui/fragment.js";

/** @type {Catalogue} */
export const catalogue = JSON.parse(byId("catalogue").textContent ?? "");

/**
 * @param {string} fragment
 * @returns {Promise<{ opening: Opening, pairs: URLSearchParams } | null>}
 */
export async function fetchOpening(fragment) {
  const pairs = pairsOf(fragment);
  const game = catalogue.games.find(({ names }) => names.includes(pairs.get("game") ?? ""));
  if (!game) return null;
  const values = [];
  for (const [name, choices] of Object.entries(game.options)) {
    const value = pairs.get(name) ?? choices[0];
    if (!choices.includes(value)) return null;
    values.push(value);
    pairs.delete(name);
  }
  try {
    const file = `../openings/${[game.names[0], ...values].join(".")}.json`;
    const response = await fetch(new URL(file, import.meta.url));
    return { opening: await response.json(), pairs };
  } catch {
    return null; // Python will draw it, or the loader will explain.
  }
}

/**
 * @param {Table} table
 * @param {Opening} opening
 * @param {URLSearchParams} pairs The link's pairs, less its options.
 */
export function showOpening(table, { card, frame, empty }, pairs) {
  const others = [...pairs.keys()].filter((key) => !key.match(catalogue.openingKeys));
  // A link cut short before its moves looks like an opening, but its check is not an opening's.
  const check = pairsOf(frame?.link ?? "").get("check");
  if (frame && others.every((key) => key === "check" && pairs.get(key) === check)) {
    const computer = (pairs.get("computer") ?? "").split(".");
    const seats = frame.seats.map((seat, index) => ({
      ...seat,
      computer: computer.includes(String(index + 1)),
    }));
    table.show({ ...frame, seats }, { open: !seats[0].computer });
    return;
  }
  const own = catalogue.games.find(({ names }) => names[0] === card.slug)?.positionKeys;
  if (others.every((key) => key.match(catalogue.positionKeys) || own?.includes(key))) {
    table.showScene(empty[pairs.get("flip") === "1" ? 1 : 0], card.note);
    table.showCard(card);
    table.resume();
  }
}
