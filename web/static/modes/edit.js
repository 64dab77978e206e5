// The editors: `<link>&x-edit=position`, and `x-edit=board` where a game's board can be redrawn.

import { Refusal } from "../python/requests.js";
import { useStyles } from "../ui/styles.js";
import { preview } from "./preview.js";

/** @param {import("../types.js").Stage} stage */
export async function enter(stage) {
  const wanted = new URLSearchParams(stage.fragment.slice(1)).get("x-edit") ?? "";
  // Mail leaves the sentence's full stop or bracket on the end of a link.
  const kind = /^(position|board)\W*$/.exec(wanted)?.[1];
  if (!kind) throw new Refusal('x-edit must be "position" or "board".');
  void preview(stage);
  const [{ edit }] = await Promise.all([
    kind === "board" ? import("./board-editor.js") : import("./position-editor.js"),
    useStyles("modes"),
    useStyles("editor"),
  ]);
  if (!stage.signal.aborted) await edit(stage);
}
