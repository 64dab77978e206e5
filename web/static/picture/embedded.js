// What an embedded board can draw without Python. It never draws a position that may be wrong.

import { boardOf } from "../embed/record.js";
/** @import { Catalogue } from "../python/messages.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Settings } from "../embed/board.js" */
/** @import { Annotations } from "../embed/marks.js" */
import { pairsOf, without } from "../ui/fragment.js";
import { fetchPicture, showBare, showPicture } from "./show.js";

/**
 * Gives the marks and arrows if it has drawn the link's picture and they can all be drawn on it.
 * @typedef {(table: Table, playable: boolean, mayRest: boolean) => Annotations | null} Paint
 */

/**
 * @param {Settings} settings
 * @param {Catalogue} catalogue
 * @returns {Promise<Paint | null>}
 */
export async function embeddedPicture({ src, record, mode, at, marks, arrows }, catalogue) {
  const pairs = pairsOf(src);
  // Such a link's picture is of where its moves end, which may be the end of the solution.
  const unplaced =
    mode === "puzzle" && pairs.has("moves") && !pairs.has("at") && !pairs.has("x-puzzle");
  if (record || at || unplaced || mode === "lesson") {
    const link = record ? boardOf(record, catalogue) : without(src, "x-pic", "x-lesson");
    const found = await fetchPicture(link, catalogue);
    const atStart = mode === "lesson" || at.trim() === "0" || (mode === "replay" && !at);
    const frame = atStart && found?.atOpening && found.file.frame;
    if (!found) return null;
    return (table) => {
      if (frame) table.show(frame, { open: false });
      else showBare(table, found);
      return null;
    };
  }
  const found = await fetchPicture(src, catalogue);
  if (!found) return null;
  const { picture, file } = found;
  const reader = picture && (await import("./key.js"));
  return (table, playable, mayRest) => {
    // An opening's frame would ask Python what its moves take.
    const atOpening = found.atOpening && mode === "play" && !(mayRest && picture);
    showPicture(table, { ...found, atOpening }, playable);
    if (!reader || !picture || !file.parts) return null;
    return reader.annotate(picture.scene, file.parts, marks, arrows);
  };
}
