// My games as one file, for another browser or for safe keeping.

/** @import { Kept } from "../../python/messages.js" */
import { allGames, freshKey, isKept, isTaken, VERSION, write } from "./store.js";

const FORMAT = "lostgames-my-games";
const LARGEST_BYTES = 10e6;

export class BadFile extends Error {}

export function exported() {
  const file = { format: FORMAT, version: VERSION, games: allGames().games };
  return new Blob([JSON.stringify(file, null, 1)], { type: "application/json" });
}

/**
 * Adds the file's games, replacing none. Resolves with how many were new and how many were not.
 * @param {File} file
 */
export async function importGames(file) {
  const games = await gamesIn(file);
  const known = new Set(allGames().games.map(({ link }) => link));
  const fresh = games.filter(({ link }) => !known.has(link));
  for (const game of fresh) write(isTaken(game.key) ? { ...game, key: freshKey() } : game);
  return { added: fresh.length, known: games.length - fresh.length };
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
