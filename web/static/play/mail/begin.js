// The dialog that starts a game by mail, or changes who plays in one.

import { closeDialog, openDialog, radios } from "../../ui/dialog.js";
/** @import { Frame } from "../../python/messages.js" */
/** @import { Correspondence } from "./correspondence.js" */
import { element } from "../../ui/dom.js";
import { nameField } from "../new-game.js";

/**
 * @param {Correspondence} mail
 * @param {Frame} frame
 * @param {number} likely The seat that the visitor seems to be playing.
 * @param {() => void} then
 */
export function chooseCorrespondents(mail, { seats, mail: begun }, likely, then) {
  const sides = seats.map(({ title }, index) => ({
    value: `${index + 1}`,
    label: title,
    help: "",
  }));
  const names = seats.map((seat) =>
    element("label", { class: "player named" }, element("b", {}, seat.title), nameField(seat)),
  );
  const submit = element("button", { class: "primary" }, begun ? "Apply" : "Begin");
  const form = element(
    "form",
    {},
    radios("seat", "You play", sides, String(begun?.post.seat || likely)),
    element("fieldset", {}, element("legend", {}, "Names, if you like"), ...names),
    element("div", { class: "dialog-foot" }, submit),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    closeDialog();
    await mail.begin(Number(data.get("seat")), data.getAll("name").map(String));
    then();
  });
  const about = "Take turns sending a link, by e-mail or in any chat. Nobody needs an account.";
  if (begun) openDialog("Players", form);
  else openDialog("Play by mail", element("p", {}, about), form);
}
