// Draws what can be known of a link before Python is ready, from scenes made at build time.

import { byId } from "../ui/dom.js";
/** @import { Catalogue, Opening } from "../python/messages.js" */
/** @import { Pictured } from "./pictured.js" */
/** @import { Table } from "./table.js" */
import { pairsOf } from "../ui/fragment.js";

/**
 * @typedef {object} Found
 * @property {Opening} opening
 * @property {URLSearchParams} pairs
 * @property {Pictured | null} picture The one that the link carries, if it can be trusted.
 * @property {boolean} atOpening Whether the link is known to show the opening's frame.
 * @property {boolean} sameBoard Whether it is known to be played on the opening's board.
 */

/**
 * That of the site's own page. An element on another has to fetch it.
 * @returns {Catalogue}
 */
export function pageCatalogue() {
  return JSON.parse(byId("catalogue").textContent ?? "");
}

/**
 * @param {string} link
 * @param {Catalogue} catalogue
 * @returns {Promise<Found | null>}
 */
export async function fetchOpening(link, catalogue) {
  // Mail leaves a sentence's full stop or bracket on a link.
  const pairs = pairsOf(link.replace(/[.,)\]]+$/, ""));
  const game = catalogue.games.find(({ names }) => names.includes(pairs.get("game") ?? ""));
  if (!game) return null;
  const values = [];
  for (const [name, choices] of Object.entries(game.options)) {
    const value = pairs.get(name) ?? choices[0];
    if (!choices.includes(value)) return null;
    values.push(value);
  }
  try {
    const file = `../openings/${[game.names[0], ...values].join(".")}.json`;
    /** @type {[Opening, typeof import("./pictured.js") | null]} */
    const [opening, reader] = await Promise.all([
      fetch(new URL(file, import.meta.url)).then((response) => response.json()),
      pairs.has("x-pic") ? import("./pictured.js") : null,
    ]);
    const others = [...pairs.keys()].filter(
      (key) => !Object.hasOwn(game.options, key) && !key.match(catalogue.openingKeys),
    );
    // A link cut short before its moves looks like an opening, but its check is not an opening's.
    const check = pairsOf(opening.frame?.link ?? "").get("check");
    return {
      opening,
      pairs,
      picture: reader?.readPicture(pairs, opening, catalogue.unsealedKeys) ?? null,
      atOpening: others.every((key) => key === "check" && pairs.get(key) === check),
      sameBoard: others.every(
        (key) => key.match(catalogue.positionKeys) || game.positionKeys.includes(key),
      ),
    };
  } catch {
    return null; // Python will draw it, or the loader will explain.
  }
}

/**
 * The link's position, or failing that its bare board.
 * @param {Table} table
 * @param {Found} found
 * @param {boolean} playable
 */
export function showOpening(table, found, playable) {
  const { opening, pairs, picture, atOpening } = found;
  if (opening.frame && atOpening && playable) {
    const computer = (pairs.get("computer") ?? "").split(".");
    const seats = opening.frame.seats.map((seat, index) => ({
      ...seat,
      computer: computer.includes(String(index + 1)),
    }));
    table.show({ ...opening.frame, seats }, { open: !seats[0].computer });
  } else if (picture) {
    table.showPictured(playable ? picture : { ...picture, picks: 0 }, opening.card);
  } else {
    showBare(table, found);
  }
}

/**
 * It has no places: they would be labelled empty, and picked blindly.
 * @param {Table} table
 * @param {Found} found
 */
export function showBare(table, { opening: { card, empty }, pairs, sameBoard }) {
  if (!sameBoard) return;
  table.showScene({ ...empty[pairs.get("flip") === "1" ? 1 : 0], places: [] }, card.note);
  table.showCard(card);
  table.resume();
}
