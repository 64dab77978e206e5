// The dialog that starts a game by mail, or changes who plays in one.

import { closeDialog, openDialog, radios } from "../../ui/dialog.js";
/** @import { Answer } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
import { element } from "../../ui/dom.js";
import { nameField } from "../new-game.js";
import { send } from "./send.js";

const OPPONENTS = [
  { value: "", label: "One friend", help: "" },
  { value: "anyone", label: "Anyone", help: "Post one link. Each answer is a game of its own." },
];

/**
 * @param {Session} session
 * @param {Answer} answer
 * @param {number} likely The seat that the visitor seems to be playing.
 */
export function chooseCorrespondents(session, { frame: { seats }, tab: { mail } }, likely) {
  const sides = seats.map(({ title }, at) => ({ value: `${at + 1}`, label: title, help: "" }));
  const side = radios("seat", "You play", sides, String(mail?.seat || likely));
  side.hidden = Boolean(mail?.invitation);
  const names = seats.map((seat) =>
    element("label", { class: "player named" }, element("b", {}, seat.title), nameField(seat)),
  );
  const submit = element("button", { class: "primary" }, mail ? "Apply" : "Begin");
  const form = element(
    "form",
    {},
    side,
    !mail && seats.length === 2 && radios("against", "Against", OPPONENTS, ""),
    element("fieldset", {}, element("legend", {}, "Names, if you like"), ...names),
    element("div", { class: "dialog-foot" }, submit),
  );
  const chosen = () => {
    const data = new FormData(form);
    const anyone = Boolean(data.get("against") || mail?.invitation);
    return { seat: Number(data.get("seat")), names: data.getAll("name").map(String), anyone };
  };
  const showNames = () => {
    const { seat, anyone } = chosen();
    for (const [index, row] of names.entries()) row.hidden = anyone && index + 1 !== seat;
  };
  showNames();
  form.addEventListener("change", showNames);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    closeDialog();
    const begun = await session.act("kept.mail.begin", chosen());
    if (!mail && begun?.tab.mail?.standing === "unsent") await send(session);
  });
  const about = "Take turns sending a link, by e-mail or in any chat. Nobody needs an account.";
  if (mail) openDialog("Players", form);
  else openDialog("Play by mail", element("p", {}, about), form);
}
