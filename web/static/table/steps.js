// The four buttons that step through a game, on the site and in an embed.

/** @import { Frame, Stepping } from "../python/messages.js" */

/** @type {{ to: Stepping["to"], label: string, sign: string, key: string }[]} */
export const STEPS = [
  { to: "first", label: "First position", sign: "«", key: "Home" },
  { to: "previous", label: "Previous move", sign: "‹", key: "ArrowLeft" },
  { to: "next", label: "Next move", sign: "›", key: "ArrowRight" },
  { to: "last", label: "Latest move", sign: "»", key: "End" },
];

/**
 * Not `disabled`, which would throw a keyboard user's focus away at the end of the game.
 * @param {HTMLElement[]} buttons
 * @param {Frame | null} frame
 */
export function showSteps(buttons, frame) {
  const short = frame && frame.display.at !== null;
  const open = [frame?.at, frame?.at, frame?.commentary ? frame.commentary.next : short, short];
  for (const [index, step] of buttons.entries()) step.ariaDisabled = String(!open[index]);
}
