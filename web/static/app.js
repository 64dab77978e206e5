// The entry point: shows the shelf or a game, as the fragment says.

import { fetchPicture, pageCatalogue, showBare, showPicture } from "./picture/show.js";
import { keeper } from "./play/my-games/keeper.js";
import { Refusal } from "./python/requests.js";
import { isReady, start, watch } from "./python/supervisor.js";
import { Session } from "./table/session.js";
import { shortMemory, Table } from "./table/table.js";
import { follow, goHome, memory, push, replace } from "./ui/address.js";
/** @import { Answer, Card, Frame } from "./python/messages.js" */
/** @import { Stage } from "./modes/stage.js" */
import { button, byId, fill } from "./ui/dom.js";
import { catchFocus } from "./ui/focus.js";
import { isGame, pairsOf, wordOf } from "./ui/fragment.js";
import { guardTaps } from "./ui/taps.js";

const root = document.documentElement;
const siteName = document.title;
const table = new Table();
const session = new Session(table, show, keeper(table.talk));
let visit = new AbortController();
let left = "";

fill(byId("seats"), table.event.element, table.seats.element);
fill(byId("stage"), table.board, table.note);
fill(byId("talk"), table.talk.element, table.words, table.sheets);
watch((status) => table.talk.showLoading(status));
guardTaps(document);
byId("home").addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goHome();
});
catchFocus((byKey) => {
  const before = document.activeElement;
  // On the board the arrow keys would stop stepping through the game, so a pointer's stays off it.
  if (byKey || table.sheets.hasChildNodes()) table.focus();
  if (document.activeElement !== before) return;
  byId(root.dataset.view ?? "")
    .querySelector("h1")
    ?.focus({ preventScroll: true });
});

let keeping = false;

/** The rest of the site is fetched only once it can no longer slow the first game down. */
function keepSite() {
  const { view, mode } = root.dataset;
  if (keeping || !isReady() || view !== "game" || mode === "embed") return;
  keeping = true;
  // A failure costs nothing but the offline copy.
  import("./offline/register.js").then(({ keepOffline }) => keepOffline()).catch(() => {});
}
watch(keepSite);

/**
 * @param {Answer} answer
 * @param {Frame | null} previous
 */
function show(answer, previous) {
  const { frame, tab, cause } = answer;
  showCard(frame.card);
  // A damaged link stays in the address bar, so that a reload does not pass it for a sound one.
  if (tab.address && answer.push) push(tab.address, { tab });
  else if (tab.address) replace(tab.address, cause !== "show", { tab, picks: [] });
  // Without its controls a game can still be played, and `route` says what is missing.
  controls?.then(
    (ready) => session.frame && ready.show(answer, previous),
    () => {},
  );
}

/** @param {Card | null} card */
function showCard(card) {
  document.title = card ? `${card.title} · ${siteName}` : siteName;
  byId("title").textContent = card?.title ?? siteName;
  byId("goal").textContent = card?.goal ?? "";
  byId("rules").hidden = !pageCatalogue().games.some(({ names }) => names[0] === card?.slug);
  if (card) byId("rules").setAttribute("href", `rules/${card.slug}/`);
}

// The rules page leads back to the game that it is given.
for (const type of ["pointerdown", "focus", "click"]) {
  const link = /** @type {HTMLAnchorElement} */ (byId("rules"));
  link.addEventListener(type, () => Object.assign(link, { hash: location.hash }));
}

/**
 * Other uses of the game page, each chosen by a key of the fragment.
 * @type {Record<string, () => Promise<{ enter: (stage: Stage) => unknown }>>}
 */
const MODES = {
  embed: () => import("./embed/iframe.js"),
  "x-lesson": () => import("./modes/lesson.js"),
  "x-puzzle": () => import("./modes/puzzle.js"),
  "x-today": () => import("./modes/today.js"),
  "x-edit": () => import("./modes/edit.js"),
};

/** @type {Promise<import("./play/controls.js").Controls> | undefined} */
let controls;

/** @type {import("./play/controls.js").Controls | undefined} The same, once it is there. */
let loaded;

/**
 * @param {string} fragment
 * @param {AbortSignal} signal
 */
async function play(fragment, signal) {
  const { tab, picks = [] } = memory.read();
  const picture = fetchPicture(fragment, pageCatalogue());
  // The rest of the page waits until the board is drawn.
  controls ??= picture
    .then(() => import("./play/controls.js"))
    .then(({ Controls }) => new Controls(session));
  let answered = false;
  const opened = session.open(tab ?? fragment, "page").then(() => {
    answered = true;
  });
  const found = await picture;
  if (found && !answered && !signal.aborted) {
    showCard(found.file.card);
    // With sheets handed in, the address is behind the game, and would call the wrong player.
    if (tab && found.file.card.can.sheets) showBare(table, found);
    else showPicture(table, found, true);
  }
  if (!signal.aborted) for (const pick of picks) table.pick(pick);
  loaded = await controls;
  await opened;
  const asked = wordOf(fragment, "x-analyse") === "1" && !session.frame?.unaided;
  if (asked && session.frame && !signal.aborted) loaded.analysis.open();
}

/** @param {AbortSignal} signal */
async function showShelf(signal) {
  const [{ prefetch }, { catchUp, showMyGames }, { openImport }] = await Promise.all([
    import("./python/prefetch.js"),
    import("./play/my-games/list.js"),
    import("./play/records/import.js"),
  ]);
  showMyGames();
  // The last move or note of the game that was left may still have been on its way.
  void session.idle().then(catchUp);
  byId("import").onclick = openImport;
  byId("drawer").hidden = false;
  await prefetch(document.querySelector(".exhibit-play")?.getAttribute("href") ?? "", signal);
}

async function route() {
  const fragment = location.hash;
  const view = isGame(fragment) ? "game" : "shelf";
  const pairs = pairsOf(fragment);
  const mode = Object.keys(MODES).find((key) => pairs.has(key));
  root.dataset.mode = mode ?? "play";
  table.memory = mode ? shortMemory() : memory;
  if (root.dataset.view !== view) {
    root.dataset.view = view;
    byId(view).querySelector("h1")?.focus({ preventScroll: true });
    if (view === "game") scrollTo(0, 0);
  }
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  left = view === "shelf" ? "" : (session.frame?.link ?? left);
  if (mode && left) memory.keep({ left }, true);
  if (mode) left = memory.read().left ?? "";
  document.querySelector("dialog")?.close();
  loaded?.close();
  session.close();
  table.clear();
  showCard(null);
  fill(byId("mode"));
  // The shelf is whole without the visitor's own games, so a failure there goes no further.
  if (view === "shelf") return showShelf(signal).catch(console.error);
  keepSite();

  table.talk.say({ last: "", verdict: "Opening the game…", explanation: "" });
  try {
    if (!mode) return await play(fragment, signal);
    // An embed may never need more than its picture.
    if (mode !== "embed") start();
    const { enter } = await MODES[mode]();
    if (signal.aborted) return;
    await enter({ table, side: byId("mode"), fragment, left, signal, showCard });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal) {
      table.clear();
      table.talk.warn(`This link cannot be opened. ${error.message}`);
    } else {
      console.error(error);
      const again = button("Try again", () => location.reload());
      table.talk.warn("Part of this page could not be loaded.", again);
    }
  }
}

root.dataset.running = "true";
document.getElementById("unloaded")?.remove();
follow(route);
void route();
