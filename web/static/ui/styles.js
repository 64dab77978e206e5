// Style sheets that only some visits need.

import { element } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Resolves when styles/NAME.css applies, or has failed: a plain page is better than none.
 * @param {string} name
 */
export function useStyles(name) {
  const loaded =
    sheets.get(name) ??
    new Promise((resolve) => {
      const href = new URL(`../styles/${name}.css`, import.meta.url).href;
      const link = element("link", { rel: "stylesheet", href });
      link.onload = link.onerror = resolve;
      document.head.append(link);
    });
  sheets.set(name, loaded);
  return loaded;
}
