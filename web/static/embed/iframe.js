// The page inside someone else's iframe: one board that fits the frame, and nothing else.

import { pageCatalogue } from "../picture/show.js";
import { replace } from "../ui/address.js";
/** @import { Stage } from "../modes/stage.js" */
import { element } from "../ui/dom.js";
import { pairsOf, without } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import { Board } from "./board.js";

const EXTRAS = ["x-caption", "x-marks", "x-arrows", "x-at"];

/** @param {Stage} stage */
export async function enter({ table, fragment, signal, showCard }) {
  await Promise.all(["commentary", "modes", "embed"].map(useStyles));
  if (signal.aborted) return;
  const { board: canvas, note, event, seats, talk, words, sheets } = table;
  const parts = [canvas, note, event.element, seats.element, talk.element, words, sheets];
  const giveBack = parts.map(borrow);
  const site = new URL(".", location.href).href;
  const board = new Board(table, site, pageCatalogue(), (type, news) => {
    if (parent !== window) parent.postMessage({ type, ...news }, "*");
    // Or the link that sent the frame there would do nothing the next time.
    if (type === "lost-game-step" && pairs.has("x-at")) replace(without(fragment, "x-at"), false);
  });
  const title = element("h1", { class: "unseen" }, document.title);
  const page = element("main", { class: "framed" }, title, board.element);
  document.body.append(page);
  keepStill(board.side, signal);
  keepOutOfHistory(signal);
  signal.addEventListener("abort", () => {
    board.close();
    for (const restore of giveBack) restore();
    page.remove();
  });

  const pairs = pairsOf(fragment);
  const [mode, caption, marks, arrows, at] = ["embed", ...EXTRAS].map(
    (key) => pairs.get(key) ?? "",
  );
  // A caption is free text, which the repair of damaged links should not have to see past.
  const src = without(fragment, ...EXTRAS);
  await board.show({ src, record: "", mode, caption, marks, arrows, at }, true);
  if (!board.frame) return;
  showCard(board.frame.card);
  title.textContent = board.frame.card.title;
}

/**
 * A link in the article that targets this frame would make each move a step for the Back button.
 * @param {AbortSignal} signal
 */
function keepOutOfHistory(signal) {
  /** @param {NavigateEvent} event */
  const replaceInstead = (event) => {
    if (!event.hashChange || event.navigationType !== "push") return;
    event.preventDefault();
    location.replace(event.destination.url);
  };
  globalThis.navigation?.addEventListener("navigate", replaceInstead, { signal });
}

/**
 * @param {Element} part
 * @returns {() => void} Puts it back where it is now.
 */
function borrow(part) {
  const marker = document.createComment("");
  part.before(marker);
  return () => marker.replaceWith(part);
}

/**
 * The board has the room that the words leave. They keep what they have once needed, so that the
 * board does not change size with every move.
 * @param {HTMLElement} side
 * @param {AbortSignal} signal
 */
function keepStill(side, signal) {
  const keep = () => side.style.setProperty("--kept", `${side.offsetHeight}px`);
  const observer = new MutationObserver(() => {
    if (!side.querySelector(".loading:not([hidden]), .failure, .warning")) keep();
  });
  observer.observe(side, { childList: true, subtree: true });
  addEventListener("resize", () => side.style.removeProperty("--kept"), { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}
