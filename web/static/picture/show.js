// Draws a link's picture: what can be known of it before Python is ready, from the build's files.

import { byId } from "../ui/dom.js";
/** @import { Catalogue, PictureFile } from "../python/messages.js" */
/** @import { Picture } from "./key.js" */
/** @import { Table } from "../table/table.js" */
import { pairsOf } from "../ui/fragment.js";

/**
 * @typedef {object} Found
 * @property {PictureFile} file
 * @property {URLSearchParams} pairs
 * @property {Picture | null} picture The one that the link carries, if it can be trusted.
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
export async function fetchPicture(link, catalogue) {
  // Mail leaves a sentence's full stop or bracket on a link.
  const pairs = pairsOf(link.replace(/[.,)\]]+$/, ""));
  const game = catalogue.games.find(({ names }) => names.includes(pairs.get("game") ?? ""));
  if (!game) return null;
  // Only by playing it can Python tell what such a link means by leaving the option out.
  const played = pairs.has("moves") || pairs.has("setup");
  if (played && game.migrated.some((name) => !pairs.has(name))) return null;
  const values = [];
  for (const [name, choices] of Object.entries(game.options)) {
    const value = pairs.get(name) ?? choices[0];
    if (!choices.includes(value)) return null;
    values.push(value);
  }
  try {
    const path = `../pictures/${[game.names[0], ...values].join(".")}.json`;
    /** @type {[PictureFile, typeof import("./key.js") | null]} */
    const [file, reader] = await Promise.all([
      fetch(new URL(path, import.meta.url)).then((response) => response.json()),
      pairs.has("x-pic") ? import("./key.js") : null,
    ]);
    const others = [...pairs.keys()].filter(
      (key) => !Object.hasOwn(game.options, key) && !key.match(catalogue.openingKeys),
    );
    // A link cut short before its moves looks like an opening, but its check is not an opening's.
    const check = pairsOf(file.frame?.link ?? "").get("check");
    return {
      file,
      pairs,
      picture: reader?.readPicture(pairs, file, catalogue.unsealedKeys) ?? null,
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
export function showPicture(table, found, playable) {
  const { file, pairs, picture, atOpening } = found;
  if (file.frame && atOpening && playable) {
    const computer = (pairs.get("computer") ?? "").split(".");
    const seats = file.frame.seats.map((seat, index) => ({
      ...seat,
      computer: computer.includes(String(index + 1)),
    }));
    table.show({ ...file.frame, seats }, { open: !seats[0].computer });
  } else if (picture) {
    table.showPicture(playable ? picture : { ...picture, picks: 0 }, file.card);
  } else {
    showBare(table, found);
  }
}

/**
 * It has no places: they would be labelled empty, and picked blindly.
 * @param {Table} table
 * @param {Found} found
 */
export function showBare(table, { file: { card, empty }, pairs, sameBoard }) {
  if (!sameBoard) return;
  table.showScene({ ...empty[pairs.get("flip") === "1" ? 1 : 0], places: [] }, card.note);
  table.showCard(card);
  table.resume();
}
