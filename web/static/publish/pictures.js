// This position as a file, with markup for forums and Markdown sites.

import { call } from "../python/requests.js";
import { whole } from "../ui/address.js";
import { copyField } from "../ui/copy.js";
import { button, element, save } from "../ui/dom.js";
import { openDiagramDialog } from "./diagram-dialog.js";
import { toPng } from "./svg.js";

const PNG_PX = 1200;

/** @param {import("../python/messages.js").Frame} frame */
export function offer(frame) {
  openDiagramDialog({
    title: "Save a diagram",
    frame,
    request: (diagram) => call("publish.pictures.picture", { ...diagram, site: whole("") }),
    results({ svg, alt, name, markdown, bbcode }) {
      const problem = element("span", { "aria-live": "polite" });
      const saveSvg = () => save(new Blob([svg], { type: "image/svg+xml" }), `${name}.svg`);
      const savePng = () =>
        toPng(svg, PNG_PX).then(
          (png) => save(png, `${name}.png`),
          () => problem.replaceChildren("This browser would not make a PNG. The SVG is the same."),
        );
      return [
        element(
          "div",
          { class: "row" },
          button("Download SVG", saveSvg, { class: "primary" }),
          button("Download PNG", savePng, { class: "primary" }),
          problem,
        ),
        element("h3", {}, "For a forum or a Markdown site"),
        element("p", {}, `Upload the PNG, and put its address in place of ${name}.png.`),
        copyField("Markdown snippet", markdown, "Copy Markdown"),
        copyField("BBCode snippet", bbcode, "Copy BBCode"),
        element("h3", {}, "Alt text"),
        element("p", {}, "Give this with the picture, for readers who cannot see it."),
        copyField("Alt text", alt, "Copy alt text"),
      ];
    },
  });
}
