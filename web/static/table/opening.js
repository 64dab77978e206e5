// Draws what can be known of a link before Python is ready, from scenes made at build time.

/** @import { Opening } from "../types.js" */
/** @import { Table } from "./table.js" */
import { byId } from "../ui/dom.js";

/** @type {{ names: string[], title: string, options: Record<string, string[]> }[]} */
export const catalogue = JSON.parse(byId("catalogue").textContent ?? "[]");

/** Keys that leave a game at its start. With any other, the opening may not be the position. */
const HARMLESS = /^(v|game|id|computer|level|embed|name\d|utm_.*|fbclid|gclid)$/;
/** Keys that leave the board its usual shape. */
const SAME_BOARD = /^(check|moves|setup|turn|at|flip|deal|phase|reserves|x-.*)$/;

/**
 * @param {string} fragment
 * @returns {Promise<{ opening: Opening, pairs: URLSearchParams } | null>}
 */
export async function fetchOpening(fragment) {
  const pairs = new URLSearchParams(fragment.slice(1));
  const game = catalogue.find(({ names }) => names.includes(pairs.get("game") ?? ""));
  if (!game) return null;
  const values = [];
  for (const [name, choices] of Object.entries(game.options)) {
    const value = pairs.get(name) ?? choices[0];
    if (!choices.includes(value)) return null;
    values.push(value);
    pairs.delete(name);
  }
  try {
    const file = `../openings/${[game.names[0], ...values].join(".")}.json`;
    const response = await fetch(new URL(file, import.meta.url));
    return { opening: await response.json(), pairs };
  } catch {
    return null; // Python will draw it, or the loader will explain.
  }
}

/**
 * @param {Table} table
 * @param {Opening} opening
 * @param {URLSearchParams} pairs The link's pairs, less its options.
 */
export function showOpening(table, { card, frame, empty }, pairs) {
  const others = [...pairs.keys()].filter((key) => !HARMLESS.test(key));
  // A link cut short before its moves looks like an opening, but its check is not an opening's.
  const check = new URLSearchParams(frame?.link).get("check");
  if (frame && others.every((key) => key === "check" && pairs.get(key) === check)) {
    const computer = (pairs.get("computer") ?? "").split(".");
    const seats = frame.seats.map((seat, index) => ({
      ...seat,
      computer: computer.includes(String(index + 1)),
    }));
    table.show({ ...frame, seats }, { open: !seats[0].computer });
    return;
  }
  if (others.every((key) => SAME_BOARD.test(key))) {
    table.showScene(empty[pairs.get("flip") === "1" ? 1 : 0], card.note);
    table.resume();
  }
}
