// Markup that puts this game on another page.

import { call } from "../python/requests.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { radios } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { openDiagramDialog } from "./diagram-dialog.js";

/** @param {import("../python/messages.js").Frame} frame */
export function offer(frame) {
  const playable = frame.turn !== null;
  const uses = [
    playable && { value: "play", label: "Play on from here", help: "" },
    playable && { value: "computer", label: "Play the computer", help: "" },
    frame.turns.length > 0 && { value: "replay", label: "Replay the game", help: "" },
    { value: "diagram", label: "See a diagram", help: "" },
  ].filter((use) => use !== false);
  openDiagramDialog({
    title: "Embed in a page",
    frame,
    choices: element(
      "div",
      {},
      radios("use", "Readers can", uses, uses[0].value),
      element(
        "label",
        { class: "choice" },
        element("input", { type: "checkbox", name: "inline" }),
        element("span", {}, "Put an SVG in the element, for readers without JavaScript"),
      ),
    ),
    request(diagram, fields) {
      const computer = fields.get("use") === "computer";
      const mode = computer ? "play" : `${fields.get("use")}`;
      const choices = { mode, computer, inline: fields.has("inline") };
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
