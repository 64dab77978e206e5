// The site's styles as one style sheet, shared by the shadow roots of a page that is not ours.

import { element } from "../ui/dom.js";

const FILES = ["base", "table", "sheets", "commentary", "modes", "embed"].map((n) => `styles/${n}`);

/** @type {ReturnType<typeof load> | undefined} */
let styles;
/** @type {string[]} The property that holds each role's colour. */
let colours = [];

/** Gives the function that puts them on a shadow root, in whichever document that now is. */
export function shadowStyles() {
  styles ??= load().catch((error) => {
    styles = undefined;
    throw error;
  });
  return styles;
}

async function load() {
  const [palette, ...others] = await Promise.all(["palette", ...FILES].map(download));
  // The system's theme says nothing about the host's, and the light boards suit any page.
  const light = palette.slice(0, palette.indexOf("@media"));
  colours = light.match(/--_[\w-]+/g) ?? [];
  // To make their sums easy, pages set the root's type to 10 or 20 pixels, and their prose to 16.
  const rest = others.join("\n").replace(/(-?[\d.]+)rem\b/g, "calc($1 * max(0.8rem, 16px))");
  /** @type {WeakMap<Document, CSSStyleSheet>} */
  const sheets = new WeakMap();
  return (/** @type {ShadowRoot} */ root) => {
    const home = root.ownerDocument;
    if (!home.defaultView) return;
    const sheet = sheets.get(home) ?? new home.defaultView.CSSStyleSheet();
    if (!sheets.has(home)) sheet.replaceSync(light + rest);
    sheets.set(home, sheet);
    if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
  };
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(`../${name}.css`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.text();
}

/**
 * A canvas does not follow CSS. This unseen element wears every colour, with a transition, whose
 * end is the only news that a browser gives of a changed property.
 * @param {() => void} repaint
 */
export function watchColours(repaint) {
  const probe = element("span", { class: "embed-probe" });
  probe.style.textShadow = colours.map((name) => `0 0 var(${name})`).join();
  probe.addEventListener("transitionend", repaint);
  return probe;
}
