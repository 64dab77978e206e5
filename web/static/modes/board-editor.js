// Draws a board of regions, for a game that offers it. Python keeps the drawing in the link.

import { printBoard } from "../publish/publishing.js";
import { call } from "../python/requests.js";
import { pickOf } from "../table/places.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
/** @import { Stage } from "../types.js" */
/** @import { BoardSheet } from "./modes.js" */
import { button, element, fill } from "../ui/dom.js";
import { wayBack } from "./common.js";
import { dropDown, Workbench } from "./editor.js";
import { allowStrokes } from "./strokes.js";

const EDITOR = { kind: "board", module: "edit.board", title: "Draw a board" };

/** @param {Stage} stage */
export async function edit(stage) {
  const { table, side, fragment, signal } = stage;
  /** @type {BoardSheet} */
  const first = await call("edit.board.load", { link: fragment });
  if (signal.aborted) return;

  const lengths = Array.from({ length: first.largest }, (_, index) => String(index + 1));
  const [across, down] = ["Across", "Down"].map((label) =>
    dropDown(
      label,
      lengths.map((value) => ({ value, label: value })),
      resize,
    ),
  );
  const names = first.versions.map(({ name }, index) => ({ value: String(index), label: name }));
  const version = dropDown("Game", names, () => review(bench.sheet));
  /** @param {BoardSheet} sheet */
  const chosen = (sheet) => sheet.versions[version.select.selectedIndex];
  /** @param {(links: BoardSheet["versions"][number]) => unknown} use */
  const ifPlayable = (use) => () => chosen(bench.sheet).problem || use(chosen(bench.sheet));
  const exits = [
    button("Play the computer", () => bench.leave((sheet) => chosen(sheet).computer), {
      class: "primary",
    }),
    button("Play a person", () => bench.leave((sheet) => chosen(sheet).person)),
    button(
      "Print",
      ifPlayable(({ person }) => printBoard(person)),
    ),
    button("Share", share),
  ];
  const bench = new Workbench(stage, EDITOR, first, (sheet) => {
    [across.select.value, down.select.value] = sheet.size.map(String);
    review(sheet);
    return sheet.summary;
  });

  /** @param {BoardSheet} sheet */
  function review(sheet) {
    const { problem } = chosen(sheet);
    for (const exit of exits.slice(0, -1)) exit.ariaDisabled = String(Boolean(problem));
    table.talk.warn(problem);
  }

  function resize() {
    const [width, height] = [across, down].map(({ select }) => Number(select.value));
    void bench.change("resize", { width, height });
  }

  function share() {
    const { problem, person } = chosen(bench.sheet);
    const drawing = whole(`${bench.sheet.link}&x-edit=board`);
    openDialog(
      "Share this board",
      !problem && element("p", {}, "This link starts a game on your board."),
      !problem && copyField("Link to a game on this board", whole(person), "Copy link"),
      element("p", {}, "This link opens the drawing, to be worked on."),
      copyField("Link to the drawing", drawing, "Copy the drawing's link"),
    );
  }

  /** @param {string} tool */
  function stroke(tool) {
    /** @type {{ from: BoardSheet | null }} */
    const gesture = { from: null };
    let sent = 0;
    // Each request holds the whole stroke, so those that a quick hand overtakes are dropped.
    return (/** @type {string[]} */ squares) => {
      const request = () => {
        if (sent === squares.length) return null;
        sent = squares.length;
        return { tool, squares, held: (gesture.from ?? bench.sheet).held };
      };
      void bench.change("stroke", request, gesture);
    };
  }

  const surface = table.places.element;
  allowStrokes(surface, () => stroke(bench.palette.tool.name), signal);
  surface.addEventListener(
    "keydown",
    ({ key, target }) => {
      const square = pickOf(target);
      if (key === "Escape") bench.change("load");
      else if (square && (key === "Delete" || key === "Backspace")) stroke("erase")([square]);
    },
    { signal },
  );
  table.board.classList.add("easel");
  signal.addEventListener("abort", () => {
    table.board.classList.remove("easel");
    closeDialog();
  });

  fill(
    side,
    bench.palette.element,
    bench.buttons,
    element("div", { class: "fields" }, across.field, down.field, version.field),
    element("div", { class: "mode-actions exits" }, ...exits),
    element("div", { class: "mode-foot" }, wayBack(stage, first)),
  );
  bench.start();
}
