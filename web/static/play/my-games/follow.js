// Decides which kept game, if any, each frame on the table belongs to.

/** @import { Correspondence } from "../mail/correspondence.js" */
/** @import { Session } from "../../table/session.js" */
/** @import { Keeper } from "./keeper.js" */
import { branches } from "../../table/session.js";

/**
 * @param {Session} session
 * @param {Keeper} keeper
 * @param {Correspondence} mail It finds the entry of a game by mail, since that takes Python.
 */
export function keepGames(session, keeper, mail) {
  session.listeners.add((frame, cause, previous) => {
    if (!frame || cause === "new" || branches(frame, cause, previous)) keeper.entry = null;
    if (!frame || frame.warning || mail.exploring) return;
    const post = frame.mail?.post;
    if (cause === "open" && !post) {
      const same = keeper.games.filter((game) => game.plain === frame.plain && !game.post);
      keeper.entry = same.find(({ link }) => link === frame.link) ?? same[0] ?? null;
      return;
    }
    const latest = frame.display.at === null && session.link === frame.link;
    // A link that was only looked at is not yet the visitor's game, unless it came by mail.
    const played = post ? !frame.mail?.looking : cause === "move" || keeper.entry;
    const reopened = cause === "undo" && !post && keeper.entry?.standing === "over";
    if (latest && played && !reopened && (post || frame.total)) keeper.keep(frame);
  });
}
