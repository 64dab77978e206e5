// `#x-today=puzzle` or `deal` leads to that task for the visitor's own date.

import { today } from "../play/my-games/progress.js";
import { call } from "../python/requests.js";
import { wordOf } from "../ui/fragment.js";

/** @param {import("./stage.js").Stage} stage */
export async function enter({ fragment, signal }) {
  const { puzzle, deal } = await call("study.today.links", { date: today() });
  if (!signal.aborted) location.replace(wordOf(fragment, "x-today") === "deal" ? deal : puzzle);
}
