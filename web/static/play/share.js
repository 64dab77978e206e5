// The Share dialog.

import { publishing } from "../publish/publishing.js";
import { call } from "../python/requests.js";
import { keptGame } from "../table/session.js";
import { whole } from "../ui/address.js";
import { copyField, shareField } from "../ui/copy.js";
import { openDialog, radios } from "../ui/dialog.js";
/** @import { Answer } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { button, element, fill } from "../ui/dom.js";
import { daysInARow } from "./my-games/progress.js";

/** Some chat programs cut a message here. */
const CHAT_LIMIT = 2000;
const PRIVATE = "This is your private copy, with the moves that you tried. It is not your reply.";
const DAMAGED =
  "The link that you opened is damaged, so this may be only part of the game. Ask for the link again, or press “Go on from here” to share this much.";
const SHEETS =
  "This link holds the game up to the last reveal. Secret sheets stay on this device, so it cannot be played by mail.";
const WHOLE = "This link holds the whole game, move by move.";
const NOTES = [
  { value: "all", label: "Share its notes and side lines", help: "" },
  { value: "here", label: "The same, opening at this position", help: "" },
  { value: "bare", label: "Leave them out", help: "" },
];

/**
 * @param {Session} session
 * @param {Answer} answer
 * @param {() => void} byMail
 */
export async function share(session, { frame, tab }, byMail) {
  // A link made from a damaged one would pass its check, and so hide the damage.
  if (tab.warning) return void openDialog("Share", element("p", {}, DAMAGED), ...keptGame(tab));
  const request = { link: tab.link, level: tab.level, daily: tab.daily, site: whole("") };
  const { challenge, ...links } = await call("publish.links.share", request);
  if (!session.frame) return;
  const mailable = frame.card.can.open && frame.turn !== null && !tab.copyOf;
  const ways = element("div");
  /** @param {string} choice */
  const offer = (choice) => {
    const link = whole(links[/** @type {keyof typeof links} */ (choice)]);
    const field = shareField(
      "Link to this game",
      link,
      "Copy link",
      mailable && button("Play by mail", byMail),
    );
    fill(ways, field, shorterLink(link, links.position));
  };
  const usual = tab.private || frame.unaided ? "bare" : "all";
  const notes = radios("notes", "This game has notes", NOTES, usual);
  notes.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) offer(target.value);
  });
  offer(usual);
  const dare = challenge && [
    element("h3", {}, challenge.label),
    shareField(challenge.label, challenge.text, frame.turn ? "Copy challenge" : "Copy result"),
    tab.daily && !frame.turn && element("p", {}, `${daysInARow()} There is another tomorrow.`),
    element("h3", {}, "The game itself"),
  ];
  openDialog(
    "Share",
    ...(dare ?? []),
    tab.copyOf && element("p", { class: "notice" }, PRIVATE),
    element("p", {}, frame.sheets ? SHEETS : WHOLE),
    frame.commentary?.noted && notes,
    ways,
    ...publishing(frame),
  );
}

/**
 * The offer of a link to the position alone, if the whole one is too long for a chat.
 * @param {string} link
 * @param {string} position Or "".
 */
export function shorterLink(link, position) {
  if (link.length <= CHAT_LIMIT) return null;
  const long = `That link has ${link.length.toLocaleString("en")} characters, and some chats cut at 2,000.`;
  if (!position) return element("p", {}, `${long} Send it by e-mail, or as a record.`);
  return element(
    "div",
    {},
    element("p", {}, `${long} This one holds the position alone, without the earlier moves.`),
    copyField("Link to the position alone", whole(position), "Copy short link"),
  );
}
