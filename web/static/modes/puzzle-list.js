// A game's puzzles by grade: `#game=SLUG&x-puzzle=list`.

import { progress } from "../play/my-games/progress.js";
import { call } from "../python/requests.js";
import { Canvas } from "../table/canvas.js";
/** @import { Collection } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { element, fill } from "../ui/dom.js";
import { wayBack } from "./common.js";

/** @param {Stage} stage */
export async function listPuzzles(stage) {
  const { table, side, fragment, signal } = stage;
  const collection = await call("study.puzzles.collection", {
    link: fragment,
    solved: progress().solved,
  });
  if (signal.aborted) return;
  const { card, puzzles, reading, others } = collection;
  /** @type {Map<string, HTMLElement>} */
  const grades = new Map();
  for (const [index, puzzle] of puzzles.entries()) {
    const list = grades.get(puzzle.grade) ?? element("ul");
    grades.set(puzzle.grade, list);
    list.append(entry(puzzle, index + 1));
  }
  const sections = [...grades].flatMap(([grade, list]) => [element("h2", {}, grade), list]);
  const shelf = element("div", { class: "puzzle-list" }, ...sections, ...others.map(folded));
  table.board.after(shelf);
  signal.addEventListener("abort", () => shelf.remove());

  stage.showCard(card);
  const count = puzzles.filter((each) => each.solved).length;
  const tally = count ? `${count} of ${puzzles.length} puzzles solved.` : "Pick a puzzle.";
  table.talk.say({
    last: reading,
    verdict: puzzles.length ? tally : `${card.title} has no puzzles.`,
    explanation: puzzles.length ? "Each is a proven win within so many of your own turns." : "",
  });
  fill(side, element("div", { class: "mode-foot" }, wayBack(stage, collection)));
}

/** @param {Collection["others"][number]} set */
function folded({ reading, puzzles }) {
  return element(
    "details",
    { open: Boolean(reading) && puzzles.some((each) => each.solved) },
    element("summary", {}, reading ? `Other rules. ${reading}` : "The usual rules"),
    element("ul", {}, ...puzzles.map((each, index) => entry(each, index + 1))),
  );
}

/**
 * @param {Collection["puzzles"][number]} puzzle
 * @param {number} number
 */
function entry({ link, task, label, scene, solved: done }, number) {
  const canvas = new Canvas();
  canvas.element.style.aspectRatio = String(scene.width / scene.height);
  canvas.show(scene, 0);
  return element(
    "li",
    {},
    element(
      "a",
      { href: link, title: label },
      canvas.element,
      element("span", {}, element("b", {}, `${number}.`), ` ${task}`),
      done && element("span", { class: "tick", role: "img", "aria-label": "solved" }, "✓"),
    ),
  );
}
