// The More dialog: everything that is one step away from the board.

import { closeDialog, openDialog } from "../ui/dialog.js";
/** @import { Frame } from "../python/messages.js" */
/** @import { Controls } from "./controls.js" */
import { button, element } from "../ui/dom.js";
import { chooseNewGame, choosePlayers } from "./new-game.js";
import { openExport } from "./records/export.js";

/** @typedef {[label: string, choose: () => unknown] | false} Entry */

/**
 * @param {Controls} controls
 * @param {Frame} frame
 */
export function openMore(controls, frame) {
  const { session, mail, analysis, typing } = controls;
  const { card, display, link, turn, locked } = frame;
  const can = { ...card.can, analysis: card.can.analysis && !frame.unaided };
  const seated = frame.mail && !frame.mail.question;
  const may = (/** @type {Frame["declarations"][number]} */ word) =>
    !locked && frame.declarations.includes(word);
  const go = (/** @type {string} */ fragment) => () => location.assign(fragment);
  openMenu({
    "This game": [
      can.lesson && ["Learn in a minute", go(`#game=${card.slug}&x-lesson=1`)],
      ["New game", () => chooseNewGame(session, frame)],
      ["Players", () => (frame.mail ? controls.byMail(frame) : choosePlayers(session, frame))],
      can.flip && ["Flip the board", () => session.show({ flip: !display.flip })],
      can.typing && turn !== null && ["Type a move", () => typing.focus()],
      ["Save a record", () => openExport(frame)],
      may("offer") && ["Offer a draw", () => session.move("offer")],
      may("resign") && ["Resign", () => confirmResignation(session, frame)],
    ],
    "By mail": [
      !!frame.mail && ["Explore privately", () => mail.explore()],
      !!(seated && locked && turn) && ["Enter their move", () => mail.standIn(true)],
    ],
    Study: [
      can.puzzles && ["Puzzles", go(`#game=${card.slug}&x-puzzle=list`)],
      can.editor && ["Set up a position", go(`${link}&x-edit=position`)],
      can.analysis && analysis.on && ["Stop analysis", () => analysis.close()],
      can.analysis && !analysis.on && ["Analysis", () => analysis.open()],
      can.analysis && frame.turns.length > 1 && ["Review the game", () => controls.review()],
      !frame.warning && !frame.mail?.question && ["Write notes", () => controls.writeNotes()],
    ],
  });
}

/**
 * @param {Controls["session"]} session
 * @param {Frame} frame
 */
function confirmResignation(session, { seats, turn }) {
  const { name, title } = seats[(turn ?? 1) - 1];
  const resign = () => {
    closeDialog();
    void session.move("resign");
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
