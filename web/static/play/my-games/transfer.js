// My games as one file, for another browser or for safe keeping.

/** @import { Kept } from "../../python/messages.js" */
import { call } from "../../python/requests.js";
import { start } from "../../python/supervisor.js";
import { allGames, apply, isKept, VERSION } from "./store.js";

const FORMAT = "lostgames-my-games";
const LARGEST_BYTES = 10e6;

export class BadFile extends Error {}

export function exported() {
  const file = { format: FORMAT, version: VERSION, games: allGames().games };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

/**
 * Whether a file means to be one of these, even if it has been cut or saved as UTF-16.
 * @param {Blob} file
 */
export async function isExport(file) {
  const head = await file.slice(0, LARGEST_BYTES).text();
  const text = head.replaceAll("\0", "");
  return /^\W*\{/.test(text) && text.includes(`"${FORMAT}"`);
}

/**
 * Python merges the file's games with those here. Resolves with its report.
 * @param {File} file
 */
export async function importGames(file) {
  const games = await gamesIn(file);
  start();
  for (;;) {
    const { games: kept, keys: taken } = allGames();
    const merged = await call("my_games.transfer.merge", { kept, taken, games });
    // Python may take seconds to start, and a game may have been played or removed meanwhile.
    if (JSON.stringify(allGames().games) !== JSON.stringify(kept)) continue;
    apply(merged);
    return merged.report;
  }
}

/**
 * @param {File} file
 * @returns {Promise<Kept[]>}
 */
async function gamesIn(file) {
  const text = file.slice(0, LARGEST_BYTES).text();
  const content = await text.then(JSON.parse).catch(() => null);
  if (content?.format !== FORMAT || !Array.isArray(content.games)) {
    throw new BadFile(
      `${file.name} is not a file exported from My games. For one game's record, use “Open a link or record”.`,
    );
  }
  if (content.version > VERSION) {
    throw new BadFile(`${file.name} comes from a newer version of this site. Reload the page.`);
  }
  const bad = content.games.findIndex((/** @type {unknown} */ game) => !isKept(game));
  if (bad >= 0) {
    throw new BadFile(`Game ${bad + 1} in ${file.name} is damaged, so nothing was imported.`);
  }
  return content.games;
}
