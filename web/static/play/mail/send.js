// The dialog that sends a turn: by another app, by e-mail, or by copying.

import { publishing } from "../../publish/publishing.js";
import { call, Refusal } from "../../python/requests.js";
import { whole } from "../../ui/address.js";
import { copyField } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
/** @import { Letter } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
/** @import { Correspondence } from "./correspondence.js" */
import { button, byId, element, fill } from "../../ui/dom.js";
import { shorterLink } from "../share.js";

const TOO_LONG = "This link is too long to start an e-mail with. Copy it, and paste it into one.";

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
    if (!frame?.mail) return false;
    const request = { link: frame.link, mail: frame.mail, site: whole("") };
    const letter = await call("mail.letters.letter", request).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      session.table.talk.remark(error.message);
    });
    if (!letter || session.frame?.plain !== frame.plain) return false;
    const sent = () => mail.markSent(frame.plain);
    box.checked = letter.offered;
    draw.hidden = !(frame.canUndo && frame.locked && letter.mayOffer);
    fill(
      body,
      element("p", {}, letter.status),
      element("div", { class: "menu ways" }, withAnApp(letter, sent), email(letter, sent)),
      !letter.mailto && element("p", {}, TOO_LONG),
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
function withAnApp({ link, subject, message }, sent) {
  // Closing the system's list of apps rejects too, and the other ways are on show if it fails.
  const share = () =>
    navigator.share({ title: subject, text: message, url: link }).then(sent, () => {});
  return "share" in navigator && button("Send with an app", share);
}

/**
 * @param {Letter} letter
 * @param {() => void} sent
 */
function email({ mailto }, sent) {
  if (!mailto) return null;
  const link = element("a", { href: mailto, class: "button" }, "Write an e-mail");
  link.addEventListener("click", sent);
  return link;
}
