// One suggested move, drawn on the board and said in the status.

/** @import { Table } from "./table.js" */
import { Refusal } from "../python/requests.js";

/**
 * @param {Table} table
 * @param {Promise<import("../python/messages.js").Hint | null>} asked
 */
export async function giveHint(table, asked) {
  table.talk.remark("");
  table.talk.explain("Looking for a good move…");
  try {
    const hint = await asked;
    if (!hint) return;
    table.canvas.point(hint.shapes);
    table.talk.explain(hint.text);
    if (hint.typed) await table.fillSheet(hint.typed);
    if (!hint.shapes.length) table.talk.element.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    table.talk.explain("");
    table.talk.remark(error.message);
  }
}
