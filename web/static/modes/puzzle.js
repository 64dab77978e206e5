// A puzzle: `<position's link>&x-puzzle=TURNS`, with the moves made so far in `x-played`.

import { work } from "../python/requests.js";
import { giveHint } from "../table/hint.js";
import { replace, whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
/** @import { Frame, Puzzle } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { element, fill } from "../ui/dom.js";
import { pairsOf, wordOf } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import {
  Actions,
  allowTyping,
  explainRefusal,
  Latest,
  leadUpTo,
  reasonFor,
  wayBack,
} from "./common.js";
import { preview } from "./preview.js";
import { markSolved } from "./solved.js";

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
  stage.signal.addEventListener("abort", closeDialog);
  await new Solving(stage).begin(stage.fragment);
}

class Solving {
  /** What every request says of the puzzle. */
  #request = { link: "", turns: "", played: /** @type {string[]} */ ([]) };
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {Frame | null} The latest position on the way to the win. */
  #frame = null;
  /** @type {"asking" | "busy" | "refuted"} */
  #state = "busy";
  #hinted = false;
  #foot = element("div", { class: "mode-foot" });

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.table = stage.table;
    this.latest = new Latest(stage.signal);
    this.actions = new Actions(stage.table);
    this.typing = allowTyping(
      stage,
      () => (this.#state === "asking" ? this.#frame : null),
      async (moves) => {
        for (const move of moves) if (this.#state === "asking") await this.move(move);
      },
    );
    fill(stage.side, this.actions.element, this.#foot);
    stage.table.host = this;
  }

  /** @param {string} link */
  async begin(link) {
    const signal = this.latest.begin();
    const turns = wordOf(link, "x-puzzle");
    const played =
      pairsOf(link)
        .get("x-played")
        ?.match(/[\w-]+/g) ?? [];
    this.#state = "busy";
    this.table.talk.say({ last: "", verdict: "Checking the puzzle…", explanation: "" });
    const puzzle = await work("study.puzzles.begin", { link, turns, played }, signal);
    if (!puzzle) return;

    const all = element("a", { href: `#game=${puzzle.card.slug}&x-puzzle=list` }, "All puzzles");
    fill(this.#foot, all, wayBack(this.stage, puzzle));
    if ("problem" in puzzle) {
      this.stage.showCard({ ...puzzle.card, goal: "Puzzle" });
      this.table.talk.warn(puzzle.problem);
      const status = { ...puzzle.frame.status, explanation: "" };
      this.table.show({ ...puzzle.frame, status }, { open: false });
      this.actions.offer(["Open this position", () => location.assign(puzzle.frame.link)]);
      return;
    }
    this.stage.showCard({ ...puzzle.card, goal: puzzle.title });
    this.table.talk.warn(puzzle.warning);
    this.#puzzle = puzzle;
    this.#request = { link: puzzle.link, turns, played: puzzle.played };
    this.#arrive(puzzle.frame, 0, puzzle.solved);
  }

  /** @param {string} move */
  async move(move) {
    const signal = this.latest.begin();
    this.#state = "busy";
    this.table.talk.warn("");
    const slow = setTimeout(() => signal.aborted || this.table.talk.explain("Checking…"), 300);
    try {
      const asked = work("study.puzzles.attempt", { ...this.#request, move }, signal);
      const reply = await asked.finally(() => clearTimeout(slow));
      if (!reply || !(await leadUpTo(this.table, reply.frames, signal))) return;
      const { verdict, frames, played } = reply;
      const last = frames[frames.length - 1];
      this.#request.played = played;
      if (verdict === "solved" && this.#puzzle?.key) markSolved(this.#puzzle.key);
      if (verdict !== "wrong") return this.#arrive(last, 1, verdict === "solved");
      this.#state = "refuted";
      this.table.show(last, { moves: 1, open: false });
      this.actions.offer(["Try again", () => this.#retry(), true], ["Share", () => this.#share()]);
    } catch (error) {
      this.#retry();
      this.table.talk.remark(reasonFor(error));
    }
  }

  /** @param {string[]} picks */
  refuse(picks) {
    if (this.#state === "refuted") this.#retry();
    else if (this.#state === "asking" && this.#frame) {
      void explainRefusal(this.table, this.#frame, picks, this.latest.signal);
    }
  }

  #retry() {
    if (this.#frame) this.#arrive(this.#frame, 0, false);
  }

  /**
   * @param {Frame} frame
   * @param {number} moves
   * @param {boolean} solved
   */
  #arrive(frame, moves, solved) {
    const { link, played } = this.#request;
    this.#frame = frame;
    this.#state = solved ? "busy" : "asking";
    this.#hinted = false;
    replace(played.length ? `${link}&x-played=${played.join(".")}` : link, moves > 0);
    this.table.show(frame, { moves, open: !solved });
    this.typing.show(frame);
    const next = this.#puzzle?.next;
    this.actions.offer(
      !solved && ["Hint", () => this.#hint()],
      played.length > 0 && ["Restart", () => this.begin(link)],
      ["Share", () => this.#share()],
      next ? [solved ? "Next puzzle" : "Skip", () => this.begin(next), solved] : false,
    );
  }

  #hint() {
    if (this.#state !== "asking") return;
    const request = { ...this.#request, whole: this.#hinted };
    this.#hinted = true;
    void giveHint(this.table, work("study.puzzles.hint", request, this.latest.begin()));
  }

  #share() {
    openDialog(
      "Share this puzzle",
      element("p", {}, `${this.#puzzle?.task} The link gives nothing away.`),
      copyField("Link to this puzzle", whole(this.#request.link), "Copy link"),
    );
  }
}
