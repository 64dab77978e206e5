// The entry point: shows the shelf or a game, as the fragment says.

import { fetchPicture, pageCatalogue, showBare, showPicture } from "./picture/show.js";
import { Refusal } from "./python/requests.js";
import { isReady, start, watch } from "./python/supervisor.js";
import { branches, Session } from "./table/session.js";
import { Table } from "./table/table.js";
import { follow, gameLeft, halfWritten, push, replace, secretGame } from "./ui/address.js";
/** @import { Card, Frame } from "./python/messages.js" */
/** @import { Stage } from "./modes/stage.js" */
import { button, byId, fill } from "./ui/dom.js";
import { catchFocus } from "./ui/focus.js";
import { isGame, pairsOf, wordOf } from "./ui/fragment.js";
import { guardTaps } from "./ui/taps.js";

const root = document.documentElement;
const siteName = document.title;
const table = new Table();
const session = new Session(table);
let visit = new AbortController();
let left = "";

fill(byId("seats"), table.event.element, table.seats.element);
fill(byId("stage"), table.board, table.note);
fill(byId("talk"), table.talk.element, table.words, table.sheets);
watch((status) => table.talk.showLoading(status));
guardTaps(document);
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

/** @param {Frame | null} frame */
const damaged = (frame) => frame?.warning || frame?.commentary?.lost;

session.listeners.add((frame, cause, previous) => {
  if (frame) showCard(frame.card);
  if (!frame || damaged(frame)) return;
  const secret = frame.secret === frame.link ? "" : (frame.secret ?? "");
  // Whatever would wipe out a game, or a damaged link, leaves it one press of Back away.
  if (cause === "new" || damaged(previous) || branches(frame, cause, previous)) push(frame.address);
  else replace(frame.address, cause === "move" || cause === "open", secret);
});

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
  embed: () => import("./modes/embedded.js"),
  "x-lesson": () => import("./modes/lesson.js"),
  "x-puzzle": () => import("./modes/puzzle.js"),
  "x-edit": () => import("./modes/edit.js"),
};

/** @type {Promise<import("./play/controls.js").Controls> | undefined} */
let controls;

/** The rest of the page, which waits until the board is drawn. */
function loadControls() {
  controls ??= import("./play/controls.js").then(({ Controls }) => new Controls(session));
  return controls;
}

session.leadIn = 450;
// Without its controls a game can still be played, and `route` says what is missing.
session.admit = (frame, cause, game) =>
  loadControls().then(
    (loaded) => (game.aborted ? frame : loaded.admit(frame, cause, game)),
    () => frame,
  );

/**
 * @param {string} fragment
 * @param {AbortSignal} signal
 */
async function play(fragment, signal) {
  const preview = fetchPicture(fragment, pageCatalogue());
  let answered = false;
  const opened = session.open(secretGame() || fragment).then(() => {
    answered = true;
  });
  const found = await preview;
  if (found && !answered && !signal.aborted) {
    showCard(found.file.card);
    // With sheets handed in, the address is behind the game, and would call the wrong player.
    if (secretGame()) showBare(table, found);
    else showPicture(table, found, true);
  }
  const { analysis } = await loadControls();
  await opened;
  const asked = wordOf(fragment, "x-analyse") === "1" && !session.frame?.unaided;
  if (asked && session.frame && !signal.aborted) analysis.open();
}

/** @param {AbortSignal} signal */
async function showShelf(signal) {
  const [{ prefetch }, { showMyGames }, { openImport }] = await Promise.all([
    import("./python/prefetch.js"),
    import("./play/my-games/list.js"),
    import("./play/records/import.js"),
  ]);
  showMyGames();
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
  table.halfWritten = mode ? null : halfWritten;
  if (root.dataset.view !== view) {
    root.dataset.view = view;
    byId(view).querySelector("h1")?.focus({ preventScroll: true });
    if (view === "game") scrollTo(0, 0);
  }
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  left = view === "shelf" ? "" : (session.frame?.link ?? left);
  if (mode) left = gameLeft(left);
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
    start();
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
