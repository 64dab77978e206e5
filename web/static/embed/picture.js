// What an embedded board can draw without Python. It never draws a position that may be wrong.

import { fetchPicture, showBare, showPicture } from "../picture/show.js";
import { pairsOf, without } from "../ui/fragment.js";

/**
 * Gives the marks and arrows, if what it has drawn will do until the reader wants more.
 * @param {import("../table/table.js").Table} table
 * @param {import("./board.js").Settings} settings
 * @param {import("../python/messages.js").Catalogue} catalogue
 * @param {() => boolean} wanted Whether the table is still waiting for a picture.
 * @returns {Promise<import("./marks.js").Annotations | null>}
 */
export async function drawPicture(table, { src, mode, at, marks, arrows }, catalogue, wanted) {
  const pairs = pairsOf(src);
  const found = await fetchPicture(without(src, "x-lesson"), catalogue);
  const reader = found?.picture && (await import("../picture/key.js"));
  if (!found || !wanted()) return null;
  const { file, picture } = found;
  // Such a link's picture is of where its moves end, which may be the end of the solution.
  const unplaced =
    mode === "puzzle" && pairs.has("moves") && !pairs.has("at") && !pairs.has("x-puzzle");
  if (mode === "lesson" && file.frame) table.show(file.frame, { open: false });
  else if (mode === "lesson" || at || unplaced) showBare(table, found);
  else {
    // An opening's frame would ask Python what its moves take.
    const atOpening = found.atOpening && mode === "play" && !picture;
    showPicture(table, { ...found, atOpening }, mode === "play" || mode === "puzzle");
    // Only Python can draw a note, and a diagram has no other reason to start it.
    const whole = reader && picture && !(mode === "diagram" && pairs.has("x-notes"));
    if (whole && file.parts) return reader.annotate(picture.scene, file.parts, marks, arrows);
  }
  return mode === "lesson" ? {} : null;
}
