// My games as one file, for another browser or for safe keeping.

import { call } from "../../python/requests.js";
import { inBase64 } from "../records/file.js";
import { progress, record } from "./progress.js";
import { allGames, apply, askAbout } from "./store.js";

const FORMAT = "lostgames-my-games";
/** Enough for Python to see that a file is past its limit. */
const LARGEST_BYTES = 10_000_001;

export function exported() {
  const file = { format: FORMAT, version: 1, games: allGames().games, progress: progress() };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

/** The finished games, as records that other programs and people can read. */
export async function records() {
  const { texts } = await call("kept.transfer.records", { kept: allGames().games });
  return texts.map((text) => new Blob([text], { type: "text/plain" }));
}

/**
 * Whether a file means to be an export, even if it has been cut or saved as UTF-16.
 * @param {Blob} file
 */
export async function isExport(file) {
  const head = await file.slice(0, LARGEST_BYTES).text();
  const text = head.replaceAll("\0", "");
  return /^\W*\{/.test(text) && text.includes(`"${FORMAT}"`);
}

/**
 * Python merges the file's games with those here. Resolves with its report.
 * @param {File} chosen
 */
export async function importGames(chosen) {
  const source = { name: chosen.name, file: await inBase64(chosen, LARGEST_BYTES) };
  const merged = await askAbout(
    () => allGames().games,
    (kept) => call("kept.transfer.merge", { ...source, kept, taken: allGames().keys }),
  );
  apply(merged);
  // The levels that were chosen here stand.
  record({ ...merged.progress, levels: { ...merged.progress.levels, ...progress().levels } });
  return merged.report;
}
