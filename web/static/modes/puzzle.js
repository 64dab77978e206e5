// A puzzle's page: `<position's link>&x-puzzle=TURNS`, with the moves made so far in `x-played`.

import { daysInARow, progress, record } from "../play/my-games/progress.js";
import { replace, whole } from "../ui/address.js";
import { copyField, shareField } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
/** @import { Puzzle } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { button, element, fill } from "../ui/dom.js";
import { linkTo, wordOf } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import { wayBack } from "./common.js";
import { preview } from "./preview.js";
import { Solving } from "./solving.js";

/** @param {Stage} stage */
export async function enter(stage) {
  const styled = useStyles("modes");
  if (wordOf(stage.fragment, "x-puzzle") === "list") {
    const [{ listPuzzles }] = await Promise.all([import("./puzzle-list.js"), styled]);
    return listPuzzles(stage);
  }
  void preview(stage);
  await styled;
  if (stage.signal.aborted) return;
  const foot = element("div", { class: "mode-foot" });
  /** @type {Solving} */
  const solving = new Solving(stage, {
    set(puzzle) {
      const all = element(
        "a",
        { href: `${linkTo(puzzle.frame.card)}&x-puzzle=list` },
        "All puzzles",
      );
      fill(foot, puzzle.card.can.rules && all, wayBack(stage, puzzle));
      const title = "title" in puzzle ? puzzle.title : "Puzzle";
      // The day's puzzle may be of a game that the visitor has never seen.
      stage.showCard("day" in puzzle && puzzle.day ? puzzle.card : { ...puzzle.card, goal: title });
    },
    arrived: (address, _, moved) => replace(address, moved),
    solved: ({ key, day }) =>
      record(day ? { done: [`${day} puzzle`] } : key ? { solved: [key] } : {}),
    slipped({ day }, how) {
      if (day && !progress().done.includes(`${day} puzzle`)) record({ done: [`${day} ${how}`] });
    },
    actions(puzzle, state) {
      if ("problem" in puzzle) {
        return [["Open this position", () => location.assign(puzzle.frame.link)]];
      }
      const { next, notes } = puzzle;
      const solved = state === "solved";
      return [
        solved && puzzle.day
          ? ["Share result", () => shareResult(puzzle), true]
          : ["Share", () => share(puzzle)],
        next !== null &&
          state !== "refuted" && [
            solved ? "Next puzzle" : "Skip",
            () => solving.begin(next),
            solved,
          ],
        notes !== null && solved && ["See the notes", () => location.assign(notes), true],
      ];
    },
  });
  fill(stage.side, solving.actions.element, foot);
  await solving.begin(stage.fragment);
}

/** @param {Puzzle} puzzle */
function shareResult({ card, title, day, link }) {
  const { done } = progress();
  const [hint, miss] = ["hint", "miss"].map((how) => done.includes(`${day} ${how}`));
  const how = hint ? "with a hint" : miss ? "after a false start" : "at the first try";
  // It may have been opened with its solution already played.
  const result = done.includes(`${day} puzzle`)
    ? `I solved it ${how}. Can you?`
    : "Can you solve it?";
  const text = `${card.title}, ${title.replace("Puzzle", "the puzzle")}: ${result}\n${whole(link)}`;
  const onward = `${daysInARow()} There is another tomorrow.`;
  openDialog(
    "Your result",
    shareField("Your result", text, "Copy result"),
    element("p", {}, onward),
  );
}

/** @param {Puzzle} puzzle */
function share(puzzle) {
  const alert = element("div", { role: "alert" });
  const problem = "That could not be loaded. Check your connection and reload the page.";
  const embed = () =>
    Promise.all([import("../publish/snippets.js"), useStyles("publish")]).then(
      ([{ offerPuzzle }]) => alert.isConnected && offerPuzzle(puzzle),
      () => fill(alert, element("p", { class: "notice" }, problem)),
    );
  const secrecy =
    wordOf(puzzle.link, "x-puzzle") === "solution"
      ? "The solution stays out of sight."
      : "The link gives nothing away.";
  openDialog(
    "Share this puzzle",
    element("p", {}, `${puzzle.task} ${secrecy}`),
    copyField("Link to this puzzle", whole(puzzle.link), "Copy link"),
    element("p", {}, button("Embed in a page", embed, { class: "quiet" })),
    alert,
  );
}
