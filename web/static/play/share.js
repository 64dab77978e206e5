// The Share dialog.

import { publishing } from "../publish/publishing.js";
import { call } from "../python/requests.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
/** @import { Frame } from "../python/messages.js" */
import { button, element, fill } from "../ui/dom.js";

/** Some chat programs cut a message here. */
const CHAT_LIMIT = 2000;
const PRIVATE = "This is your private copy, with the moves that you tried. It is not your reply.";

/**
 * @param {Frame} frame
 * @param {(() => void) | null} byMail
 * @param {boolean} secret Whether it is a private copy of a game by mail.
 * @param {import("./notes/reader.js").Reader} [reader] Offers a choice of links, if there are notes.
 */
export function share(frame, byMail, secret, reader) {
  const about = frame.sheets
    ? "This link holds the game up to the last reveal. Secret sheets stay on this device, so it cannot be played by mail."
    : "This link holds the whole game. Whoever opens it can play on from here.";
  const ways = element("div");
  /** @param {string} fragment */
  const offer = (fragment) => {
    const link = whole(fragment);
    const field = copyField("Link to this game", link, "Copy link");
    const others = [
      "share" in navigator &&
        button("Send with an app", () => navigator.share({ url: link }).catch(() => {})),
      byMail && button("Play by mail", byMail),
    ];
    field.querySelector("button")?.after(...others.filter((other) => !!other));
    fill(ways, field, shorterLink(frame, link));
  };
  offer(frame.share);
  openDialog(
    "Share",
    secret && element("p", { class: "notice" }, PRIVATE),
    element("p", {}, about),
    reader?.sharing(frame, offer),
    ways,
    ...publishing(frame),
  );
}

/**
 * A link made from a damaged one would pass its check, and so hide the damage from the next reader.
 * @param {Node[]} remedies
 */
export function cannotShare(...remedies) {
  const why =
    "The link that you opened is damaged, so this may be only part of the game. Ask for the link again, or press “Go on from here” to share this much.";
  openDialog("Share", element("p", {}, why), ...remedies);
}

/**
 * The offer of a link to the position alone, if this one is too long for a chat.
 * @param {Frame} frame
 * @param {string} link
 */
export function shorterLink(frame, link) {
  if (link.length <= CHAT_LIMIT) return null;
  const offer = element("div");
  const long = `That link has ${link.length.toLocaleString("en")} characters, and some chats cut at 2,000.`;
  void call("mail.letters.position", { link: frame.link }).then(({ link: position }) => {
    if (!position)
      return fill(offer, element("p", {}, `${long} Send it by e-mail, or as a record.`));
    fill(
      offer,
      element("p", {}, `${long} This one holds the position alone, without the earlier moves.`),
      copyField("Link to the position alone", whole(position), "Copy short link"),
    );
  });
  return offer;
}
