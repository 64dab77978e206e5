// The dialog that sends a turn: by another app, by e-mail, or by copying.

import { publishing } from "../../publish/publishing.js";
import { call } from "../../python/requests.js";
import { whole } from "../../ui/address.js";
import { copyField } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
/** @import { Letter } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
/** @import { Correspondence } from "./correspondence.js" */
import { button, byId, element, fill } from "../../ui/dom.js";
import { shorterLink } from "../share.js";

/**
 * @param {Session} session
 * @param {Correspondence} mail
 */
export async function send(session, mail) {
  const first = session.frame;
  if (!first) return;
  const body = element("div");
  const box = element("input", { type: "checkbox" });
  const draw = element("label", { class: "choice" }, box, "Offer a draw with this move");
  box.addEventListener("change", async () => {
    body.inert = true;
    await session.act("move", ({ link }) =>
      call("mail.letters.offer", { link, offered: box.checked }),
    );
    await write();
  });

  /** Says whether the letter is of the game that is still on the table. */
  async function write() {
    const { frame } = session;
    if (!frame) return false;
    const letter = await call("mail.letters.letter", { link: frame.link, site: whole("") });
    if (session.frame?.plain !== frame.plain) return false;
    const sent = () => mail.markSent(frame.plain);
    box.checked = letter.offered;
    draw.hidden = !(frame.canUndo && frame.locked && letter.mayOffer);
    fill(
      body,
      element("p", {}, letter.status),
      element("div", { class: "menu ways" }, withAnApp(letter, sent), email(letter, sent)),
      copyField("Link to send", letter.link, "Copy link", sent),
      shorterLink(frame, letter.link),
    );
    body.inert = false;
    return true;
  }

  if (!(await write())) return;
  // The Send button, which the focus would go back to, goes once the link is sent.
  byId("share").focus({ preventScroll: true });
  openDialog("Send", draw, body, ...publishing(first));
}

/**
 * @param {Letter} letter
 * @param {() => void} sent
 */
function withAnApp({ link, subject, status }, sent) {
  // Closing the system's list of apps rejects too, and the other ways are on show if it fails.
  const share = () =>
    navigator.share({ title: subject, text: status, url: link }).then(sent, () => {});
  return "share" in navigator && button("Send with an app", share);
}

/**
 * @param {Letter} letter
 * @param {() => void} sent
 */
function email({ subject, body }, sent) {
  const [about, text] = [subject, body.replaceAll("\n", "\r\n")].map(encodeURIComponent);
  const href = `mailto:?subject=${about}&body=${text}`;
  const link = element("a", { href, class: "button" }, "Write an e-mail");
  link.addEventListener("click", sent);
  return link;
}
