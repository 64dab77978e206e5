// Sets up any position of a board game. Python says what pieces and settings the game has.

import { call } from "../python/requests.js";
import { pickOf } from "../table/places.js";
/** @import { Stage } from "../types.js" */
/** @import { PositionSheet } from "./modes.js" */
import { button, element, fill } from "../ui/dom.js";
import { wayBack } from "./common.js";
import { dropDown, Workbench } from "./editor.js";

const EDITOR = { kind: "position", module: "edit.position", title: "Set up a position" };

/** @param {Stage} stage */
export async function edit(stage) {
  const { table, side, fragment, signal } = stage;
  /** @type {PositionSheet} */
  const first = await call("edit.position.load", { link: fragment });
  if (signal.aborted) return;

  const fields = first.fields.map(({ label, choices }) => dropDown(label, choices, choose));
  const exits = [
    button("Play the computer", () => bench.leave(({ exits }) => exits?.computer), {
      class: "primary",
    }),
    button("Play a person", () => bench.leave(({ exits }) => exits?.person)),
    button("Analyse", () => bench.leave(({ exits }) => exits && `${exits.person}&x-analyse=1`)),
  ];
  const bench = new Workbench(stage, EDITOR, first, (sheet) => {
    for (const [index, { value }] of sheet.fields.entries()) fields[index].select.value = value;
    for (const exit of exits) exit.ariaDisabled = String(!sheet.exits);
    table.talk.warn(sheet.problem);
    return "";
  });

  function choose() {
    void bench.change("choose", { values: fields.map(({ select }) => select.value) });
  }

  const surface = table.places.element;
  surface.addEventListener(
    "click",
    ({ target }) => {
      const [place, piece] = [pickOf(target), bench.palette.tool.name];
      if (!place) return;
      void (piece === "erase"
        ? bench.change("erase", { place })
        : bench.change("put", { place, piece }));
    },
    { signal },
  );
  surface.addEventListener(
    "keydown",
    ({ key, target }) => {
      if (key === "Delete" || key === "Backspace") bench.change("erase", { place: pickOf(target) });
    },
    { signal },
  );

  fill(
    side,
    bench.palette.element,
    bench.buttons,
    element("div", { class: "fields" }, ...fields.map(({ field }) => field)),
    element("div", { class: "mode-actions exits" }, ...exits),
    element(
      "div",
      { class: "mode-foot" },
      first.board && element("a", { href: `${first.board}&x-edit=board` }, "Draw another board"),
      wayBack(stage, first),
    ),
  );
  bench.start();
}
