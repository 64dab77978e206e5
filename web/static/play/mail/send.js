// The dialog that sends a turn: by another app, by e-mail, or by copying.

import { whole } from "../../ui/address.js";
import { copyField } from "../../ui/copy.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
/** @import { Letter } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
import { button, byId, element, fill } from "../../ui/dom.js";
import { shorterLink } from "../share.js";

const TOO_LONG = "This link is too long to start an e-mail with. Copy it, and paste it into one.";

/** @param {Session} session */
export async function send(session) {
  const body = element("div");
  const box = element("input", { type: "checkbox" });
  const draw = element("label", { class: "choice" }, box, "Offer a draw with this move");
  box.addEventListener("change", async () => {
    body.inert = true;
    if (!(await write(box.checked))) closeDialog();
  });

  /**
   * Says whether there is a letter to send.
   * @param {boolean} [offer]
   */
  async function write(offer) {
    const answer = await session.act("kept.mail.send", { site: whole(""), offer });
    if (!answer || answer !== session.answer) return false;
    const { letter, tab, frame } = answer;
    if (!letter) return void session.table.talk.remark(tab.locked);
    const sent = () => session.frame?.link === frame.link && session.act("kept.mail.sent", {});
    box.checked = letter.offered;
    draw.hidden = !letter.mayOffer;
    fill(
      body,
      element("p", {}, letter.status),
      element("div", { class: "menu ways" }, withAnApp(letter, sent), email(letter, sent)),
      !letter.mailto && element("p", {}, TOO_LONG),
      copyField("Link to send", letter.link, "Copy link", sent),
      shorterLink(letter.link, letter.position),
    );
    body.inert = false;
    return true;
  }

  if (!(await write())) return;
  // The Send button, which the focus would go back to, goes once the link is sent.
  byId("share").focus({ preventScroll: true });
  const dialog = openDialog("Send", draw, body);
  // If another tab changes the game, this letter is no longer its last word.
  /** @param {StorageEvent} event */
  const overtaken = ({ key }) => {
    if (!session.tab?.key || !key?.endsWith(session.tab.key)) return;
    closeDialog();
    void session.show({});
  };
  addEventListener("storage", overtaken);
  dialog.addEventListener("close", () => removeEventListener("storage", overtaken));
}

/**
 * @param {Letter} letter
 * @param {() => void} sent
 */
function withAnApp({ subject, message }, sent) {
  // Closing the system's list of apps rejects too, and the other ways are on show if it fails.
  const share = () => navigator.share({ title: subject, text: message }).then(sent, () => {});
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
