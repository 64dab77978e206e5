// A puzzle or a lesson on an embedded board. Unlike the site's, it stores nothing.

import { Solving } from "../modes/solving.js";
import { Lesson } from "../modes/teaching.js";
import { call, Refusal } from "../python/requests.js";
import { fill } from "../ui/dom.js";
import { wordOf } from "../ui/fragment.js";

/**
 * @typedef {object} Room
 * @property {import("../table/table.js").Table} table
 * @property {HTMLElement} side
 * @property {AbortSignal} signal
 * @property {(address: string, frame: import("../python/messages.js").Frame) => void} arrived
 * @property {(link: string) => void} solved
 * @property {(mode: string, link: string) => unknown} become Gives the board another use.
 */

/**
 * @param {string} link
 * @param {Room} room
 */
export function solve(link, room) {
  const solving = new Solving(room, {
    set(puzzle) {
      if ("problem" in puzzle) room.arrived(link, puzzle.frame);
    },
    arrived: room.arrived,
    solved: (puzzle) => room.solved(puzzle.link),
    actions(puzzle, state) {
      const notes = state === "solved" && "notes" in puzzle && puzzle.notes;
      return notes ? [["See the notes", () => room.become("replay", notes), true]] : [];
    },
  });
  fill(room.side, solving.actions.element);
  return solving.begin(link);
}

/**
 * @param {string} link
 * @param {Room} room
 */
export async function teach(link, room) {
  const step = wordOf(link, "x-lesson") || "1";
  const contents = await call("study.lessons.contents", { link, step });
  if (room.signal.aborted) return;
  if (!contents.titles.length) throw new Refusal(`${contents.card.title} has no lesson.`);
  const lesson = new Lesson(room, contents, {
    begun: room.arrived,
    afterwards: ["Play the computer", () => room.become("play", contents.play), true],
  });
  fill(room.side, lesson.actions.element, lesson.steps);
  await lesson.begin(contents.step);
  if (!room.signal.aborted) room.table.talk.warn(contents.warning);
}
