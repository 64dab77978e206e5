// The end of the Share dialog: ways to put a position on a page or on paper. Each loads on demand.

/** @import { Frame } from "../python/messages.js" */
import { button, element } from "../ui/dom.js";
import { useStyles } from "../ui/styles.js";

/**
 * @param {Frame} frame
 * @returns {Node[]}
 */
export function publishing(frame) {
  const alert = element("div", { role: "alert" });
  /** @param {() => Promise<{ offer: (frame: Frame) => void }>} load */
  const offering = (load) => () =>
    load().then(
      ({ offer }) => row.isConnected && offer(frame),
      () => {
        const problem = "That could not be loaded. Check your connection and reload the page.";
        alert.replaceChildren(element("p", { class: "notice" }, problem));
      },
    );
  /** @type {[string, () => unknown][]} */
  const ways = [
    ["Embed in a page", offering(() => import("./snippets.js"))],
    ["Picture or forum post", offering(() => import("./pictures.js"))],
    ["Print a board", () => printBoard(frame.link)],
  ];
  const row = element(
    "div",
    { class: "publishing" },
    ...ways.map(([label, press]) => button(label, press, { class: "quiet" })),
  );
  void useStyles("publish");
  return [row, alert];
}

/**
 * Opens the page for printing in a new tab, which a browser allows only during a click.
 * @param {string} link A fragment.
 */
export function printBoard(link) {
  open(new URL(`print/${link}`, location.href), "_blank", "noopener");
}
