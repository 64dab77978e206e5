// The page print/: a link's board, pieces to cut out, and the rules from the game's own page.

import { Queue } from "../python/queue.js";
import { call, Refusal } from "../python/requests.js";
import { watch } from "../python/supervisor.js";
import { Talk } from "../table/talk.js";
/** @import { Printout } from "../python/messages.js" */
import { button, byId, element, fill } from "../ui/dom.js";
import { parseSvg } from "./svg.js";

const SITE = new URL("..", location.href).href;
const SLIPS_OF_A_KIND = 9;
const talk = new Talk();
const queue = new Queue();

async function show() {
  const link = location.hash;
  byId("print").toggleAttribute("disabled", true);
  fill(byId("pages"));
  talk.warn("");
  try {
    const found = await queue.newest(fetchPrintout(link));
    if (!found) return talk.warn("Open a game, press Share, and choose “Print a board”.");
    const { printout, address, rules } = found;
    const ruled = printout.card.can.rules;
    if (ruled && !rules) talk.warn("The rules could not be loaded.", button("Try again", show));
    document.title = `${printout.card.title}: a board to print`;
    byId("back").textContent = "Play it on the screen";
    byId("back").setAttribute("href", SITE + link);
    fill(
      byId("pages"),
      boardPage(printout),
      piecesPage(printout),
      slipsPage(printout),
      talliesPage(printout),
      ruled && rulesPage(printout, rules, address),
    );
    byId("print").removeAttribute("disabled");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    talk.warn(`This link cannot be printed. ${error.message}`);
  }
}

/** @param {string} link */
async function fetchPrintout(link) {
  if (link.length < 2) return null;
  const printout = await call("publish.printing.printout", { link });
  const address = `${SITE}rules/${printout.card.slug}/`;
  const ruled = printout.card.can.rules;
  const rules = ruled ? await fetchRules(address, printout.spellings).catch(() => null) : null;
  return { printout, address, rules };
}

/**
 * @param {string} address
 * @param {Printout["spellings"]} spellings
 */
async function fetchRules(address, spellings) {
  const response = await fetch(address);
  if (!response.ok) return null;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // Links lead nowhere on paper, and were written for another page's address.
  for (const link of page.querySelectorAll("a")) {
    link.replaceWith(element("span", {}, ...link.childNodes));
  }
  for (const code of page.querySelectorAll("code")) {
    const words = spellings[code.textContent ?? ""];
    if (words) code.replaceWith(words);
  }
  // These classes follow the screen's theme, and paper is always light.
  for (const shape of page.querySelectorAll("svg [class]")) shape.removeAttribute("class");
  const parts = [...page.querySelectorAll("[data-print]")];
  return parts.length ? parts : null;
}

/** @param {{ svg: string, mm: number }} picture */
function atSize({ svg, mm }) {
  const made = parseSvg(svg);
  made.style.width = `${mm}mm`;
  return made;
}

/** @param {Printout} printout */
function boardPage({ card, credits, board }) {
  return element(
    "section",
    { class: "paper print-board" },
    element("h1", {}, card.title),
    element("p", { class: "print-small" }, credits),
    atSize(board),
    element("p", {}, card.goal),
    card.note && element("p", { class: "print-small" }, card.note),
  );
}

/** @param {Printout} printout */
function piecesPage({ pieces, positions }) {
  if (!pieces.length) return null;
  const sets = pieces.map((piece) => {
    const one = atSize(piece);
    const copies = Array.from({ length: piece.count }, () => one.cloneNode(true));
    const label = `${piece.count} ${piece.count === 1 ? "piece" : "pieces"}: ${piece.name}`;
    return element("div", { class: "print-pieces", role: "img", "aria-label": label }, ...copies);
  });
  return element(
    "section",
    { class: "paper" },
    element("h2", {}, "Pieces to cut out"),
    ...sets,
    figures(positions),
  );
}

/** @param {Printout["positions"]} positions */
function figures(positions) {
  const all = positions.map(({ svg, title }) =>
    element("figure", {}, parseSvg(svg), element("figcaption", {}, title)),
  );
  return element("div", { class: "print-positions" }, ...all);
}

/** @param {Printout["tallies"][number]} table */
function grid({ title, headings, rows }) {
  const heads = headings.map((heading) => element("th", { scope: "col" }, heading));
  const lines = rows.map(([head, ...cells]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, head),
      ...cells.map((cell) => element("td", {}, cell)),
    ),
  );
  const body = element("tbody", {}, element("tr", {}, element("td"), ...heads), ...lines);
  return element("table", {}, element("caption", {}, title), body);
}

/** @param {Printout} printout */
function slipsPage({ slips }) {
  if (!slips.length) return null;
  const copies = slips.flatMap(({ headings, lines }) => {
    const rows = lines.map((line) => [line, ...headings.map(() => "")]);
    const slip = grid({ title: "Name:", headings, rows });
    return Array.from({ length: SLIPS_OF_A_KIND }, () => slip.cloneNode(true));
  });
  return element(
    "section",
    { class: "paper" },
    element("h2", {}, "Sheets to cut out"),
    element("p", {}, "Each player fills in one a round, so print this page again as you need it."),
    element("div", { class: "print-slips" }, ...copies),
  );
}

/** @param {Printout} printout */
function talliesPage({ tallies }) {
  if (!tallies.length) return null;
  return element(
    "section",
    { class: "paper" },
    element("h2", {}, "Tables to keep in pencil"),
    element("div", { class: "print-slips print-tallies" }, ...tallies.map(grid)),
  );
}

/**
 * @param {Printout} printout
 * @param {Element[] | null} rules
 * @param {string} address
 */
function rulesPage({ card, options, caveat, examples }, rules, address) {
  for (const part of caveat && rules ? rules : []) {
    for (const usual of part.querySelectorAll(".diagram, #certainty > p")) usual.remove();
  }
  const chosen = options.map((option) => element("li", {}, option));
  return element(
    "section",
    { class: "paper" },
    element("h2", {}, `How to play ${card.title}`),
    chosen.length > 0 && element("h3", {}, "Your options"),
    chosen.length > 0 && element("ul", {}, ...chosen),
    caveat && element("p", {}, element("b", {}, caveat)),
    element("p", { class: "print-small" }, `Rules, history and sources: ${address}`),
    rules && element("div", { class: "print-rules" }, ...rules),
    examples.length > 0 && figures(examples),
  );
}

fill(byId("talk"), talk.element);
watch((status) => talk.showLoading(status));
byId("print").addEventListener("click", () => print());
addEventListener("hashchange", show);
void show();
