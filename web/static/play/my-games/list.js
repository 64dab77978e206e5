// The shelf's list of the games kept in this browser.

/** @import { Row } from "../../python/messages.js" */
import { Refusal } from "../../python/requests.js";
import { watch } from "../../python/supervisor.js";
import { button, byId, element, fill, save } from "../../ui/dom.js";
import { isGame, pairsOf, without } from "../../ui/fragment.js";
import { showProgress } from "../shelf.js";
import { progress } from "./progress.js";
import { allGames, apply, StorageProblem } from "./store.js";
import { exported, importGames, records } from "./transfer.js";

const AT_FIRST = 3;
const LABELS = { yours: "Your turn", unsent: "Not sent yet", waiting: "Waiting", over: "Finished" };

const home = /** @type {HTMLDetailsElement} */ (byId("my-games"));
const summary = /** @type {HTMLElement} */ (home.querySelector("summary"));
const list = element("ul");
const empty = element("p", { class: "about" });
const news = element("div", { "aria-live": "polite" });
const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });
const rest = button("", () => {
  whole = true;
  draw();
  list.querySelectorAll("a")[AT_FIRST]?.focus();
});
const exporter = button("Export", () => attempt(() => save(exported(), "lost-games.json")));
const archiver = button("Export finished as records", () =>
  withPython("Writing the records…", async () => {
    for (const [index, file] of (await records()).entries()) {
      save(file, index ? `lost-games-${index + 1}.txt` : "lost-games.txt");
    }
    fill(news);
  }),
);
const importer = button("Import", () => chooser.click());
const caution = element(
  "p",
  { class: "about" },
  "A browser may clear these and your progress, as Safari can after a week without a visit. Export keeps a copy.",
);
let whole = false;
/** @type {Map<string, Row>} A removed game holds its place, so that no other slides under a finger. */
const removed = new Map();

const buttons = element("div", { class: "row" }, rest, exporter, importer, archiver, chooser);
home.append(list, empty, news, buttons, caution);
addEventListener("storage", draw);
// On leaving and not on arriving, since an import begun in a game reports as the shelf appears.
addEventListener("hashchange", () => isGame(location.hash) && fill(news));
chooser.addEventListener("change", () => {
  const [file] = chooser.files ?? [];
  chooser.value = "";
  if (file) void importFile(file);
});

/** @param {File} file */
export async function importFile(file) {
  home.open = true;
  removed.clear();
  await withPython("Importing…", async () => tell(await importGames(file)));
}

/**
 * @param {string} doing
 * @param {() => Promise<unknown>} task
 */
async function withPython(doing, task) {
  const unwatch = watch(({ problem }) => problem && tell(problem));
  await attempt(() => {
    tell(doing);
    return task();
  });
  unwatch();
}

export function showMyGames() {
  whole = false;
  removed.clear();
  home.open = draw().some(({ standing }) => standing !== "over") || news.hasChildNodes();
}

/** Shows what this page has kept since the list was drawn. */
export function catchUp() {
  const listed = list.childElementCount;
  draw();
  home.open ||= list.childElementCount > listed;
}

function draw() {
  /** @type {Row[]} */
  let games = [];
  try {
    const found = allGames();
    games = found.games;
    for (const key of found.keys) removed.delete(key);
    empty.textContent = found.unreadable
      ? `${counted(found.unreadable, "game")} here cannot be read by this version of the page. Reloading may help.`
      : games.length + removed.size
        ? ""
        : "Games that you play are kept here, in this browser only.";
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
    empty.textContent = `${error.message} A game's address holds all of it: bookmark that.`;
  }
  summary.textContent = games.length ? `My games (${games.length})` : "My games";
  const rows = [...games, ...removed.values()].sort(
    (a, b) => urgency(b) - urgency(a) || b.updated - a.updated || a.key.localeCompare(b.key),
  );
  fill(list, ...(whole ? rows : rows.slice(0, AT_FIRST)).map(row));
  rest.textContent = `Show all ${games.length}`;
  rest.hidden = whole || rows.length <= AT_FIRST;
  archiver.hidden = !games.some(({ standing }) => standing === "over");
  const { done, solved } = progress();
  exporter.hidden = caution.hidden = !(games.length || done.length || solved.length);
  showProgress();
  return games;
}

/** @param {Row} game */
function urgency({ post, standing }) {
  if (post && (standing === "yours" || standing === "unsent")) return 2;
  return standing === "over" ? 0 : 1;
}

/** @param {Row} game */
function row(game) {
  const { link, title, players, verdict, standing, turns, updated, post } = game;
  const day = new Date(updated).toLocaleDateString(undefined, { dateStyle: "medium" });
  const facts = [
    post && "By mail",
    counted(turns, "move"),
    pairsOf(link).has("x-notes") && "notes",
    day,
  ]
    .filter(Boolean)
    .join(" · ");
  const gone = removed.has(game.key);
  /** @param {() => void} change */
  const toggle = async (change) => {
    await attempt(change);
    const item = [...list.querySelectorAll("li")].find(({ dataset }) => dataset.key === game.key);
    const next = gone ? item?.querySelector("a") : item?.lastElementChild?.querySelector("button");
    next?.focus({ preventScroll: true });
  };
  const discard = () =>
    toggle(() => {
      apply({ remove: [game.key] });
      removed.set(game.key, game);
    });
  const restore = button("Put it back", () => toggle(() => apply({ write: [game] })));
  return element(
    "li",
    { class: gone ? "removed" : standing, "data-key": game.key },
    element(
      "a",
      // A game by mail finds its own notes, which must stay out of the address bar.
      { href: post ? without(link, "x-notes") : link },
      element("b", {}, title),
      standing !== "running" && element("span", { class: "standing" }, LABELS[standing]),
      element("span", {}, element("bdi", {}, players), ". ", verdict),
      element("small", {}, facts),
    ),
    button("×", discard, { class: "quiet", "aria-label": `Remove ${title}, ${players}` }),
    gone && element("p", {}, element("span", {}, `Removed ${title}.`), restore),
  );
}

/** @param {() => unknown} change */
async function attempt(change) {
  fill(news);
  try {
    await change();
  } catch (error) {
    if (!(error instanceof StorageProblem || error instanceof Refusal)) throw error;
    fill(news, element("p", { class: "notice", role: "alert" }, error.message));
  }
  draw();
}

/** @param {(Node | string)[]} parts */
function tell(...parts) {
  fill(news, element("p", {}, ...parts));
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
