// Markup that puts this game on another page.

import { call } from "../python/requests.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { radios } from "../ui/dialog.js";
/** @import { Frame, Puzzle } from "../python/messages.js" */
import { element } from "../ui/dom.js";
import { pairsOf, wordOf } from "../ui/fragment.js";
import { openDiagramDialog } from "./diagram-dialog.js";

/** @param {Frame} frame */
export function offer(frame) {
  const playable = frame.turn !== null;
  const noted = Boolean(frame.commentary);
  const replay = (frame.turns.length > 0 || noted) && {
    value: "replay",
    label: noted ? "Replay the game, with its notes" : "Replay the game",
  };
  const solvable = frame.display.at !== null && !frame.commentary?.fork && frame.card.can.analysis;
  const uses = [
    noted && replay,
    playable && { value: "play", label: "Play on from here" },
    playable && { value: "computer", label: "Play the computer" },
    !noted && replay,
    solvable && { value: "puzzle", label: "Find the moves that follow, as a puzzle" },
    { value: "diagram", label: "See a diagram" },
  ].flatMap((use) => (use ? [{ ...use, help: "" }] : []));
  offerUses(frame, radios("use", "Readers can", uses, uses[0].value), "solution");
}

/** @param {Puzzle} puzzle */
export function offerPuzzle({ frame, link }) {
  const at = pairsOf(link).get("at");
  const start = { ...frame, link, display: { ...frame.display, at: at ? Number(at) : null } };
  offerUses(start, null, wordOf(link, "x-puzzle"));
}

/**
 * @param {Frame} frame
 * @param {Node | null} uses Without this choice, it is a puzzle.
 * @param {string} turns What a puzzle has for `x-puzzle`.
 */
function offerUses(frame, uses, turns) {
  openDiagramDialog({
    title: "Embed in a page",
    frame,
    choices: element(
      "div",
      {},
      uses,
      element(
        "label",
        { class: "choice" },
        element("input", { type: "checkbox", name: "inline" }),
        element("span", {}, "Put an SVG in the element, for readers without JavaScript"),
      ),
    ),
    request(diagram, fields) {
      const computer = fields.get("use") === "computer";
      const mode = computer ? "play" : `${fields.get("use") ?? "puzzle"}`;
      const choices = { mode, computer, turns, inline: fields.has("inline") };
      return call("publish.diagrams.snippets", { ...diagram, site: whole(""), ...choices });
    },
    results: (snippets) => [
      element("h3", {}, "As an element"),
      element(
        "p",
        {},
        "Shows at once, and stays light with many boards. On another site, it needs this site's " +
          "server to send the header Access-Control-Allow-Origin. ",
        element("a", { href: whole("example/"), target: "_blank" }, "See an example."),
      ),
      copyField("Element snippet", snippets.element, "Copy element"),
      element("h3", {}, "As an iframe"),
      element(
        "p",
        {},
        "For sites that allow no scripts of your own. It needs no header. Its sandbox keeps it out " +
          `of your page, unless that page is also on ${location.host}.`,
      ),
      copyField("Iframe snippet", snippets.iframe, "Copy iframe"),
    ],
  });
}
