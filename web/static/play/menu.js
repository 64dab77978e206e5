// The More dialog: everything that is one step away from the board.

import { publishing } from "../publish/publishing.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
/** @import { Answer, Frame } from "../python/messages.js" */
/** @import { Controls } from "./controls.js" */
import { button, element } from "../ui/dom.js";
import { linkTo } from "../ui/fragment.js";
import { chooseNewGame, choosePlayers } from "./new-game.js";
import { openExport } from "./records/export.js";

/** @typedef {[label: string, choose: () => unknown] | false} Entry */

/**
 * @param {Controls} controls
 * @param {Answer} answer
 */
export function openMore(controls, answer) {
  const { session, analysis, typing } = controls;
  const [{ frame, tab }, { mail }] = [answer, answer.tab];
  const { card, display, link, turn, declarations } = frame;
  const { can } = card;
  const advised = can.open && !frame.unaided;
  const waiting = Boolean(mail && !mail.question && !mail.invitation && tab.locked && turn);
  const resign = declarations.find((word) => word.startsWith("resign")) ?? "";
  const go = (/** @type {string} */ fragment) => () => location.assign(fragment);
  const standIn = () =>
    session.act("kept.mail.stand_in", { on: true }).then(() => session.table.focus());
  openMenu({
    "This game": [
      can.lesson && ["Learn in a minute", go(`${linkTo(card)}&x-lesson=1`)],
      can.rules && ["New game", () => chooseNewGame(session, frame)],
      can.rules && [
        "Players",
        () => (mail ? controls.byMail(answer) : choosePlayers(session, frame)),
      ],
      can.flip && ["Flip the board", () => session.show({ flip: !display.flip })],
      !can.sheets && turn !== null && ["Type a move", () => typing.focus()],
      ["Save a record", () => openExport(answer)],
      declarations.includes("offer") && ["Offer a draw", () => session.move("offer")],
      !!resign && ["Resign", () => confirmResignation(session, frame, resign)],
    ],
    "By mail": [
      !!mail && ["Explore privately", () => session.act("kept.mail.explore", {})],
      waiting && ["Enter their move", standIn],
      !!mail && ["Embed, picture or print", () => openDialog("Publish", ...publishing(frame))],
    ],
    Study: [
      can.puzzles && ["Puzzles", go(`${linkTo(card)}&x-puzzle=list`)],
      can.editor && ["Set up a position", go(`${link}&x-edit=position`)],
      advised && analysis.on && ["Stop analysis", () => analysis.close()],
      advised && !analysis.on && ["Analysis", () => analysis.open()],
      advised && frame.turns.length > 1 && ["Review the game", () => controls.review()],
      !tab.warning && !mail?.question && ["Write notes", () => controls.writeNotes()],
    ],
  });
}

/**
 * @param {Controls["session"]} session
 * @param {Frame} frame
 * @param {string} word It ends in the seat's number.
 */
function confirmResignation(session, { seats }, word) {
  const { name, title } = seats[Number(word.at(-1)) - 1];
  const resign = () => {
    closeDialog();
    void session.move(word);
  };
  const choices = [button("Play on", closeDialog), button("Resign", resign, { class: "primary" })];
  openDialog(
    "Resign?",
    element("p", {}, `${name || title} will lose this game.`),
    element("div", { class: "menu" }, ...choices),
  );
}

/** @param {Record<string, Entry[]>} groups By heading. */
function openMenu(groups) {
  const sections = Object.entries(groups).map(([heading, entries]) => {
    const buttons = entries
      .filter((entry) => entry !== false)
      .map(([label, choose]) =>
        button(label, () => {
          closeDialog();
          choose();
        }),
      );
    const list = element("div", { class: "menu" }, ...buttons);
    return buttons.length > 0 && element("section", {}, element("h3", {}, heading), list);
  });
  openDialog("More", ...sections);
}
