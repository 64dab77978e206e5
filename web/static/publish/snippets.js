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
  const [noted, moved] = [pairsOf(frame.link).has("x-notes"), frame.turns.length > 0];
  const replay = (moved || noted) && [
    "replay",
    noted ? "Replay the game, with its notes" : "Replay the game",
  ];
  const uses = [
    noted && replay,
    playable && ["play", "Play on from here"],
    playable && frame.card.can.rules && ["computer", "Play the computer"],
    !noted && replay,
    ["diagram", "See a diagram"],
    !frame.sheets && (playable || moved) && ["puzzle", "Solve a problem, with your own solution"],
    frame.card.can.lesson && ["lesson", "Take the lesson"],
  ].flatMap((use) => (use ? [{ value: use[0], label: use[1], help: "" }] : []));
  const group = radios("use", "Readers can", uses, uses[0].value);
  group.append(firstMove(frame));
  offerUses(frame, group, "solution");
}

/**
 * Where a problem begins: at the position shown, or at a set-up, or else before the last turn.
 * @param {Frame} frame
 */
function firstMove({ turns, at, link }) {
  const starts = turns.map((_, index) => turns[index - 1]?.at ?? 0);
  const usual = starts.includes(at) ? at : pairsOf(link).has("setup") ? 0 : starts.at(-1);
  const options = starts.map((value, index) =>
    element("option", { value, selected: value === usual }, `${index + 1}: ${turns[index].text}`),
  );
  const select = element("select", { name: "start" }, ...options);
  const hidden = !turns.length;
  return element("label", { class: "publish-start", hidden }, "The solution begins with ", select);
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
      const at = mode === "puzzle" && uses ? Number(fields.get("start")) : diagram.at;
      return call("publish.diagrams.snippets", { ...diagram, at, site: whole(""), ...choices });
    },
    results: (snippets) => [
      snippets.words &&
        element("p", {}, "Readers are first told: ", element("q", {}, snippets.words)),
      element("h3", {}, "In Markdown"),
      element("p", {}, "Paste this block into the page, and the script once into your site."),
      copyField("Block snippet", snippets.block, "Copy block"),
      copyField("Script snippet", snippets.script, "Copy script"),
      element("h3", {}, "In HTML"),
      element(
        "p",
        {},
        "On another site, a block or an element needs this site's server to send the header " +
          "Access-Control-Allow-Origin. ",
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
