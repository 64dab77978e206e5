// A titled section beside the board that can be closed.

/** @import { Child } from "../ui/dom.js" */
import { button, byId, element } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {() => void} close
 * @param {Child[]} content
 */
export function openPanel(title, close, ...content) {
  const closer = button(
    "Close",
    () => {
      close();
      byId("more").focus({ preventScroll: true });
    },
    { class: "quiet", "aria-label": `Close the ${title.toLowerCase()}` },
  );
  const head = element("div", { class: "panel-head" }, element("h2", {}, title), closer);
  const panel = element("section", { class: "panel", "aria-label": title }, head, ...content);
  byId("panels").prepend(panel);
  return panel;
}
