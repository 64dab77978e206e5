// Brings a <lost-game> to life. An embed.js of any age may call `mount`, so it may only gain.

import { watch } from "../python/supervisor.js";
import { Selection } from "../table/selection.js";
import { Table } from "../table/table.js";
/** @import { Catalogue, Scene } from "../python/messages.js" */
import { element, fill } from "../ui/dom.js";
import { guardTaps } from "../ui/taps.js";
import { Board } from "./board.js";
import { shadowStyles, watchColours } from "./styles.js";

/**
 * A tap on the element's picture, in the units of its viewBox, which is `width` wide.
 * @typedef {{ x: number, y: number, width: number }} Tap
 */

/**
 * To be called at once, and after every change to an attribute or to the element's place in the
 * document. A second argument names a position to go to or, if `optional`, may. Its own `at`
 * names the one on show.
 * @typedef {(attribute?: string, at?: string, optional?: boolean) => void} Changed
 * @typedef {Changed & { at: () => string | null }} Live
 */

/** A square's side in a picture from _show/svg.py. */
const SVG_SCALE = 100;
const ATTRIBUTES = ["src", "mode", "caption", "marks", "arrows", "at"];

/** @type {Promise<Catalogue | null>} Without it, boards wait for Python. */
const catalogued = fetch(new URL("../catalogue.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => null);

/**
 * Takes over the shadow root, keeping its slot, which holds the picture unless it is hidden.
 * @param {HTMLElement} host
 * @param {string} site
 * @param {Tap[]} taps Grows for as long as the picture is shown.
 * @returns {Promise<Live>}
 */
export async function mount(host, site, taps) {
  const [adoptStyles, catalogue] = await Promise.all([shadowStyles(), catalogued]);
  const root = /** @type {ShadowRoot} */ (host.shadowRoot);
  const slot = /** @type {HTMLSlotElement} */ (root.querySelector("slot"));
  const table = new Table();
  const board = new Board(table, site, catalogue, (type, detail) =>
    host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  );
  const focused = Boolean(root.activeElement);
  if (!host.querySelector("svg, img")) slot.hidden = true;
  // A board with a picture inside is mounted only once the reader has asked for more.
  if (!slot.hidden) board.wake();
  board.stage.append(slot, element("div", { class: "embed-blank" }));
  adoptStyles(root);
  fill(root, board.element);
  guardTaps(root);
  board.element.append(
    watchColours(() => {
      table.canvas.paint();
      if (board.frame) table.seats.show(board.frame);
    }),
  );
  if (focused) board.element.focus({ preventScroll: true });

  const read = (/** @type {string} */ name) => host.getAttribute(name) ?? "";
  /** @type {Set<string | undefined>} */
  const changes = new Set(["src"]);
  /** @type {(() => void) | null} Null while the element is out of the document. */
  let unwatch = null;
  /** @type {[at: string, optional: boolean] | undefined} */
  let asked;
  let record = "";

  async function update() {
    if (!host.isConnected) {
      unwatch?.();
      unwatch = null;
      return board.close();
    }
    adoptStyles(root);
    const before = record;
    record = read("src").trim() ? "" : recordIn(host);
    // The picture is of the record that the element had.
    if (before && record !== before) slot.hidden = true;
    // A host may write each move's link back into `src`.
    const afresh = (changes.has("src") && !board.isAt(read("src"))) || record !== before;
    const redraw = ["mode", "marks", "arrows"].some((name) => changes.has(name));
    const [returned, wanted] = [!unwatch, asked];
    changes.clear();
    asked = undefined;
    board.caption(read("caption"));
    const [src, mode, caption, marks, arrows, at] = ATTRIBUTES.map(read);
    const settings = { src, record, mode, caption, marks, arrows, at };
    unwatch ??= watch((status) => table.talk.showLoading(status));
    const work = [
      (afresh || redraw || returned) && board.show(settings, afresh),
      wanted && board.go(...wanted),
    ];
    await Promise.all(work);
    if (!board.frame) return;
    slot.hidden = true;
    if (root.activeElement === board.element) board.focus();
    pickTapped(table, board.frame.scene, board.playable ? board.frame.moves : [], taps.splice(0));
  }

  /**
   * Waiting for the script to finish makes one update of several attributes, and none of a move.
   * @type {Changed}
   */
  function changed(attribute, at, optional = false) {
    changes.add(attribute);
    if (at !== undefined) asked = [at, optional];
    queueMicrotask(update);
  }
  const inside = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => changed()).observe(host, inside);
  return Object.assign(changed, { at: () => board.at });
}

// The name by which the first release's embed.js calls it.
export { mount as inhabit };

/** @param {HTMLElement} host */
function recordIn(host) {
  const pre = /** @type {Element | undefined} */ (host.querySelector("pre")?.cloneNode(true));
  // Some editors of pages write line breaks so.
  for (const br of pre?.querySelectorAll("br") ?? []) br.replaceWith("\n");
  // Python takes a last line with no break for one that was cut short.
  return pre?.textContent?.trim() ? `${pre.textContent}\n` : "";
}

/**
 * Plays the taps that were made on the picture, as far as one move. The rest were impatience.
 * @param {Table} table
 * @param {Scene} scene
 * @param {string[]} moves
 * @param {Tap[]} taps
 */
function pickTapped(table, scene, moves, taps) {
  const selection = new Selection(moves);
  for (const tap of taps) {
    const place = placeAt(scene, tap);
    const picked = place && place !== selection.picks.at(-1) && selection.pick(place);
    if (!picked || "refused" in picked) continue;
    selection.picks = picked.move.split("-");
    break;
  }
  for (const pick of selection.picks) table.pick(pick);
}

/**
 * @param {Scene} scene
 * @param {Tap} tap
 */
function placeAt(scene, { x, y, width }) {
  if (Math.abs(width / SVG_SCALE - scene.width) > 0.01) return undefined; // Not our picture.
  const covers = (/** @type {number[]} */ [left, top, across, down]) =>
    Math.abs(x / SVG_SCALE - left) <= across / 2 && Math.abs(y / SVG_SCALE - top) <= down / 2;
  return scene.places.find(({ cells }) => cells.some(covers))?.name;
}
