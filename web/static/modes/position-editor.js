// Sets up any position of a board game. Python says what pieces and settings the game has.

import { Queue } from "../python/queue.js";
import { call, frameOf, work } from "../python/requests.js";
import { pickOf } from "../table/places.js";
/** @import { Frame, PositionDraft } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { button, element, fill } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";
import { reasonFor, wayBack } from "./common.js";
import { Editor } from "./editor.js";

/** @type {import("./editor.js").Kind<PositionDraft>} */
const KIND = {
  name: "position",
  title: "Set up a position",
  clear: (link) => call("edit.position.clear", { link }),
  reset: (link) => call("edit.position.reset", { link }),
  values: ({ fields }) => fields.map(({ value }) => value),
  choose: (link, values) => call("edit.position.choose", { link, values }),
};

/**
 * One list's choices may depend on another's value. With none it is not shown.
 * @param {HTMLElement} list
 * @param {PositionDraft["fields"][number]} field
 */
function relist(list, { label, choices, value }) {
  const [name, select] = list.children;
  list.hidden = !choices.length;
  if (select.textContent === choices.map(({ label }) => label).join("")) return;
  name.textContent = label;
  const options = choices.map((each) =>
    element("option", { value: each.value, selected: each.value === value }, each.label),
  );
  fill(select, ...options);
}

/** @param {Stage} stage */
export async function edit(stage) {
  const { table, side, fragment, signal } = stage;
  const first = await call("edit.position.load", { link: fragment });
  if (signal.aborted) return;

  const { rules } = first.card.can;
  const toPerson = () => editor.leave(({ exits }) => exits?.person);
  const primary = { class: "primary" };
  const exits = rules
    ? [
        button("Play the computer", () => editor.leave(({ exits }) => exits?.computer), primary),
        button("Play a person", toPerson),
        button("Analyse", () =>
          editor.leave(({ exits }) => exits && `${exits.person}&x-analyse=1`),
        ),
        button("Make a puzzle", makePuzzle),
      ]
    : [button("Add moves and notes", toPerson, primary)];
  const search = new Queue(signal);
  const editor = new Editor(stage, KIND, first, (draft) => {
    search.overtake();
    for (const exit of exits) exit.ariaDisabled = String(!draft.exits);
    table.talk.warn(draft.problem);
    for (const [index, field] of fields.entries()) relist(field, draft.fields[index]);
    return "";
  });

  const fields = first.fields.map(({ label, choices }) => editor.dropDown(label, choices));

  async function makePuzzle() {
    const { link, exits } = await editor.settled();
    if (!exits) return;
    const searching = search.overtake();
    table.talk.remark("");
    table.talk.explain("Looking for a forced win…");
    try {
      const puzzle = await work("edit.position.puzzle", { link }, searching);
      if (puzzle) void editor.leave((draft) => (draft.link === link ? puzzle.link : null));
    } catch (error) {
      table.talk.explain("");
      table.talk.remark(reasonFor(error));
    }
  }

  /** @param {() => Promise<{ offer: (frame: Frame) => void }>} load */
  async function publish(load) {
    const { link, exits } = await editor.settled();
    try {
      const [{ offer }, frame] = await Promise.all([
        load(),
        // As a diagram, the pieces may stand as no game could have them.
        frameOf(`${link}&embed=diagram`),
        useStyles("publish"),
      ]);
      if (signal.aborted || document.querySelector("dialog")) return;
      offer(exits ? frame : { ...frame, turn: null });
    } catch (error) {
      table.talk.remark(reasonFor(error));
    }
  }

  /** @param {string | undefined} place */
  function erase(place) {
    if (place) void editor.change((link) => call("edit.position.erase", { link, place }));
  }

  const surface = table.places.element;
  surface.addEventListener(
    "click",
    ({ target }) => {
      const [place, piece] = [pickOf(target), editor.palette.tool.name];
      if (piece === "erase") erase(place);
      else if (place)
        void editor.change((link) => call("edit.position.put", { link, place, piece }));
    },
    { signal },
  );
  surface.addEventListener(
    "keydown",
    ({ key, target }) => {
      if (key === "Delete" || key === "Backspace") erase(pickOf(target));
    },
    { signal },
  );

  fill(
    side,
    editor.palette.element,
    editor.buttons,
    element("div", { class: "fields" }, ...fields),
    element("div", { class: "mode-actions exits" }, ...exits),
    element(
      "div",
      { class: "mode-actions" },
      button("Save a diagram", () => publish(() => import("../publish/pictures.js"))),
      button("Embed in a page", () => publish(() => import("../publish/snippets.js"))),
    ),
    element(
      "div",
      { class: "mode-foot" },
      first.board && element("a", { href: `${first.board}&x-edit=board` }, "Draw another board"),
      rules && wayBack(stage, first),
    ),
  );
  editor.start();
}
