// Draws a board of regions, for a game that offers it. Python keeps the drawing in the link.

import { printBoard } from "../publish/publishing.js";
import { call } from "../python/requests.js";
import { pickOf } from "../table/places.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
/** @import { BoardDraft } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { button, element, fill } from "../ui/dom.js";
import { wayBack } from "./common.js";
import { Editor } from "./editor.js";
import { allowStrokes } from "./strokes.js";

/** @type {import("./editor.js").Kind<BoardDraft>} */
const KIND = {
  name: "board",
  title: "Draw a board",
  clear: (link) => call("edit.board.clear", { link }),
  reset: (link) => call("edit.board.reset", { link }),
  values: ({ size, version }) => [...size, version].map(String),
  choose(link, values, changed) {
    const [width, height, version] = values.map(Number);
    return changed < 2
      ? call("edit.board.resize", { link, width, height })
      : call("edit.board.choose", { link, version });
  },
};

/** @param {Stage} stage */
export async function edit(stage) {
  const { table, side, fragment, signal } = stage;
  const first = await call("edit.board.load", { link: fragment });
  if (signal.aborted) return;

  /** @param {BoardDraft} draft */
  const chosen = (draft) => draft.versions[draft.version];
  const exits = [
    button("Play the computer", () => editor.leave((draft) => chosen(draft).exits?.computer), {
      class: "primary",
    }),
    button("Play a person", () => editor.leave((draft) => chosen(draft).exits?.person)),
    button("Print", async () => {
      const { exits } = chosen(await editor.settled());
      if (exits && !signal.aborted) printBoard(exits.person);
    }),
    button("Share", share),
  ];
  const editor = new Editor(stage, KIND, first, (draft) => {
    const { problem } = chosen(draft);
    for (const exit of exits.slice(0, -1)) exit.ariaDisabled = String(Boolean(problem));
    table.talk.warn(problem);
    return draft.summary;
  });

  const lengths = Array.from({ length: first.largest }, (_, index) => String(index + 1));
  const sizes = lengths.map((value) => ({ value, label: value }));
  const versions = first.versions.map(({ name }, index) => ({ value: String(index), label: name }));
  // Typing 14 passes through 1, so each of a run of sizes is cut from the drawing before them all.
  const sizing = { from: null };
  const fields = [
    editor.dropDown("Across", sizes, sizing),
    editor.dropDown("Down", sizes, sizing),
    editor.dropDown("Game", versions),
  ];

  async function share() {
    const draft = await editor.settled();
    if (signal.aborted) return;
    const { exits } = chosen(draft);
    const drawing = whole(`${draft.link}&x-edit=board`);
    openDialog(
      "Share this board",
      exits && element("p", {}, "This link starts a game on your board."),
      exits && copyField("Link to a game on this board", whole(exits.person), "Copy link"),
      element("p", {}, "This link opens the drawing, to be worked on."),
      copyField("Link to the drawing", drawing, "Copy the drawing's link"),
    );
  }

  /** @param {string} tool */
  function stroke(tool) {
    /** @type {{ from: BoardDraft | null }} */
    const gesture = { from: null };
    let sent = 0;
    // Each request holds the whole stroke, so those that a quick hand overtakes are dropped.
    return (/** @type {string[]} */ squares) => {
      void editor.change((link) => {
        if (sent === squares.length) return null;
        sent = squares.length;
        const { held } = gesture.from ?? editor.draft;
        return call("edit.board.stroke", { link, tool, squares, held });
      }, gesture);
    };
  }

  const surface = table.places.element;
  allowStrokes(surface, () => stroke(editor.palette.tool.name), signal);
  surface.addEventListener(
    "keydown",
    ({ key, target }) => {
      const square = pickOf(target);
      if (key === "Escape") editor.change((link) => call("edit.board.load", { link }));
      else if (square && (key === "Delete" || key === "Backspace")) stroke("erase")([square]);
    },
    { signal },
  );
  table.board.classList.add("easel");
  signal.addEventListener("abort", () => table.board.classList.remove("easel"));

  fill(
    side,
    editor.palette.element,
    editor.buttons,
    element("div", { class: "fields" }, ...fields),
    element("div", { class: "mode-actions exits" }, ...exits),
    element("div", { class: "mode-foot" }, wayBack(stage, first)),
  );
  editor.start();
}
