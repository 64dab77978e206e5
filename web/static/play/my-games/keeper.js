// Gives each action the games kept here, and stores what Python decides.

/** @import { Row } from "../../python/messages.js" */
import { button } from "../../ui/dom.js";
import { progress, record } from "./progress.js";
import { allGames, apply, askAbout, StorageProblem } from "./store.js";

/**
 * @param {import("../../table/talk.js").Talk} talk
 * @returns {import("../../table/session.js").Keep}
 */
export function keeper(talk) {
  /** @type {Map<string, Row>} What storage has refused. Play goes on as if it had not. */
  const refused = new Map();
  let persistent = false;

  /** @param {string} title Or "" for every game. */
  function stored(title) {
    /** @type {Row[]} */
    let games = [];
    try {
      games = allGames().games.filter(({ key }) => !refused.has(key));
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
    }
    return [...refused.values(), ...games].filter((game) => !title || game.title === title);
  }

  return async (title, ask) => {
    const answer = await askAbout(
      () => stored(title),
      (kept) => ask({ kept, levels: progress().levels }),
    );
    record(answer.progress);
    const { write, remove, tab, cause } = answer;
    const told = write.some(({ key }) => refused.has(key));
    if (cause === "open" || cause === "new") talk.aside("");
    for (const key of [...write.map(({ key }) => key), ...remove]) refused.delete(key);
    try {
      if (write.length || remove.length) apply(answer);
      if (told) talk.aside("");
      // Only a game by mail is worth the question which some browsers then put.
      if (write.length && tab.mail && !persistent) {
        persistent = true;
        // A site served over plain HTTP has no `storage`.
        navigator.storage?.persist().catch(() => {});
      }
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      for (const game of write) refused.set(game.key, game);
      const lacks = tab.private ? ", but not your notes" : "";
      const text = `${error.message} The address still holds this game${lacks}.`;
      // Someone who blocks storage has chosen to; only a game by mail is the worse for it.
      if (!told && (error.full || tab.mail))
        talk.aside(
          text,
          button("OK", () => talk.aside("")),
        );
    }
    return answer;
  };
}
