// An editor's tools, as radio buttons with pictures: one tab stop, walked by the arrow keys.

import { keepSharp, Painter } from "../table/paint.js";
/** @import { Tool } from "../python/messages.js" */
import { element } from "../ui/dom.js";

export class Palette {
  /**
   * @param {Tool[]} tools
   * @param {() => void} onChange
   */
  constructor(tools, onChange) {
    this.tool = tools[0];
    const choices = tools.map((tool) => {
      const checked = tool === this.tool;
      const radio = element("input", { type: "radio", name: "tool", checked });
      radio.addEventListener("change", () => {
        this.tool = tool;
        onChange();
      });
      const canvas = element("canvas", { "aria-hidden": "true" });
      keepSharp(canvas, () => new Painter(canvas, 1, 1).draw(tool.picture, [0.5, 0.49]));
      return element("label", {}, radio, canvas, element("span", {}, tool.label));
    });
    const attributes = { class: "palette", role: "radiogroup", "aria-label": "Tool" };
    this.element = element("div", attributes, ...choices);
  }
}
