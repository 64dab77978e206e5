// A mode's title and board, drawn from the build's scenes while Python is still loading.

import { isReady } from "../python/supervisor.js";
import { fetchOpening, pageCatalogue, showBare } from "../table/opening.js";

/** @param {import("./stage.js").Stage} stage */
export async function preview({ table, fragment, signal, showCard }) {
  if (isReady()) return;
  const found = await fetchOpening(fragment, pageCatalogue());
  if (!found || isReady() || signal.aborted) return;
  showCard(found.opening.card);
  showBare(table, found);
}
