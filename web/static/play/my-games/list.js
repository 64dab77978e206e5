// The shelf's list of the games kept in this browser.

/** @import { Kept } from "../../python/messages.js" */
import { button, byId, element, fill, save } from "../../ui/dom.js";
import { allGames, remove, StorageProblem, write } from "./store.js";
import { BadFile, exported, importGames } from "./transfer.js";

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
const importer = button("Import", () => chooser.click());
let whole = false;

home.append(list, empty, news, element("div", { class: "row" }, rest, exporter, importer, chooser));
addEventListener("storage", draw);
chooser.addEventListener("change", () =>
  attempt(async () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    const { added, known } = await importGames(file);
    tell(`Imported ${counted(added, "game")}.${known ? ` ${known} already here.` : ""}`);
  }),
);

export function showMyGames() {
  fill(news);
  whole = false;
  home.open = draw().some(({ standing }) => standing !== "over");
}

function draw() {
  /** @type {Kept[]} */
  let games = [];
  try {
    const found = allGames();
    games = found.games.toSorted((a, b) => urgency(b) - urgency(a));
    empty.textContent = found.unreadable
      ? `${counted(found.unreadable, "game")} here cannot be read by this version of the page. Reloading may help.`
      : games.length
        ? ""
        : "Games that you play are kept here, in this browser only.";
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
    empty.textContent = `${error.message} A game's address holds all of it: bookmark that.`;
  }
  summary.textContent = games.length ? `My games (${games.length})` : "My games";
  fill(list, ...(whole ? games : games.slice(0, AT_FIRST)).map(row));
  rest.textContent = `Show all ${games.length}`;
  rest.hidden = whole || games.length <= AT_FIRST;
  exporter.hidden = !games.length;
  return games;
}

/** @param {Kept} game */
function urgency({ post, standing }) {
  if (post && (standing === "yours" || standing === "unsent")) return 2;
  return standing === "over" ? 0 : 1;
}

/** @param {Kept} game */
function row(game) {
  const { link, title, players, verdict, standing, turns, updated, post } = game;
  const day = new Date(updated).toLocaleDateString(undefined, { dateStyle: "medium" });
  const facts = [post && "By mail", counted(turns, "move"), day].filter(Boolean).join(" · ");
  const discard = () =>
    attempt(() => {
      remove(game.key);
      const restore = button("Put it back", () => {
        void attempt(() => write(game));
        summary.focus();
      });
      tell(`Removed ${title}. `, restore);
      restore.focus();
    });
  return element(
    "li",
    { class: standing },
    element(
      "a",
      { href: link },
      element("b", {}, title),
      standing !== "running" && element("span", { class: "standing" }, LABELS[standing]),
      element("span", {}, element("bdi", {}, players), ". ", verdict),
      element("small", {}, facts),
    ),
    button("×", discard, { class: "quiet", "aria-label": `Remove ${title}, ${players}` }),
  );
}

/** @param {() => unknown} change */
async function attempt(change) {
  fill(news);
  try {
    await change();
  } catch (error) {
    if (!(error instanceof StorageProblem || error instanceof BadFile)) throw error;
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
