// A mode's title and board, drawn from the build's scenes while Python is still loading.

import { fetchPicture, pageCatalogue, showBare } from "../picture/show.js";
import { isReady } from "../python/supervisor.js";

/** @param {import("./stage.js").Stage} stage */
export async function preview({ table, fragment, signal, showCard }) {
  if (isReady()) return;
  const found = await fetchPicture(fragment, pageCatalogue());
  if (!found || isReady() || signal.aborted) return;
  showCard(found.file.card);
  showBare(table, found);
}
