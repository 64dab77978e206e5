// The editors: `<link>&x-edit=position`, and `x-edit=board` where a game's board can be redrawn.

import { Refusal } from "../python/requests.js";
import { wordOf } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import { preview } from "./preview.js";

/** @param {import("./stage.js").Stage} stage */
export async function enter(stage) {
  const kind = wordOf(stage.fragment, "x-edit");
  if (kind !== "position" && kind !== "board") {
    throw new Refusal('x-edit must be "position" or "board".');
  }
  void preview(stage);
  const [{ edit }] = await Promise.all([
    kind === "board" ? import("./board-editor.js") : import("./position-editor.js"),
    useStyles("modes"),
    useStyles("editor"),
  ]);
  if (!stage.signal.aborted) await edit(stage);
}
