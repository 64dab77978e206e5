// A rules page that was opened from a game, with its link as the fragment, leads back to that game.

/**
 * Kept with each entry of the history, so that it outlasts a reload and the page's own links.
 * @type {{ game: string, steps: number } | null} `steps` back is the game; 0 if it is not there.
 */
let from = history.state;

if (/^#(.*&)?game=/.test(location.hash)) {
  const sameTab = history.length > 1 && document.referrer.startsWith(home().href);
  from = { game: location.hash, steps: sameTab ? 1 : 0 };
  history.replaceState(from, "", location.pathname);
}

addEventListener("hashchange", () => {
  from = history.state ?? (from && { ...from, steps: from.steps && from.steps + 1 });
  history.replaceState(from, "");
});

if (from) {
  const back = home();
  back.hash = from.game;
  back.textContent = "Back to your game";
  back.parentElement?.classList.add("from-game");
  back.addEventListener("click", (event) => {
    // The game's own entry also holds what no link may, such as a secret sheet.
    if (!from?.steps || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    history.go(-from.steps);
  });
}

// A site that was built without its address learns it here.
const cited = document.getElementById("cited-address");
if (cited && !cited.textContent) cited.textContent = location.origin + location.pathname;

function home() {
  return /** @type {HTMLAnchorElement} */ (document.getElementById("home"));
}
