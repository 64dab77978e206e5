// A mode's title and board, drawn from the build's scenes while Python is still loading.

import { isReady } from "../python/supervisor.js";
import { fetchOpening, showOpening } from "../table/opening.js";

/**
 * @param {import("./stage.js").Stage} stage
 * @param {boolean} playable Whether an opening position may be shown and picked, or only its board.
 */
export async function preview({ table, fragment, signal, showCard }, playable = false) {
  if (isReady()) return;
  const found = await fetchOpening(fragment);
  if (!found || isReady() || signal.aborted) return;
  // With `at`, a link is not taken for an opening.
  if (!playable) found.pairs.set("at", "0");
  showCard(found.opening.card);
  showOpening(table, found.opening, found.pairs);
}
