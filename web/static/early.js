// Runs before the first paint, so that a game's link never flashes the shelf. It is a plain script
// with no imports, so it is also the one thing left to speak when the modules fail to arrive.
{
  const root = document.documentElement;
  if (/=|%(25)*3d/i.test(location.hash)) root.dataset.view = "game";
  try {
    // Or "New here?" would be on show for a moment, and the games would jump when it went.
    const welcomed = localStorage.getItem("lostgames.progress")?.includes('"welcome"');
    root.toggleAttribute("data-welcomed", Boolean(welcomed));
  } catch {
    // Storage is blocked.
  }

  const PATIENCE_MS = 15000;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** As in python/downloads.js, which cannot be imported when modules are what has failed. */
  const diagnose = async () => {
    /** @param {RequestMode} mode */
    const ask = (mode) =>
      fetch(new URL("app.js", script), {
        method: "HEAD",
        cache: "no-store",
        mode,
        signal: AbortSignal.timeout(2000),
      }).catch(() => null);
    const reached = await ask("no-cors");
    const response = reached && (await ask("cors"));
    if (reached && !response && origin === "null") {
      return (
        "This frame's sandbox needs the header Access-Control-Allow-Origin, which the games' " +
        "server does not send. The page's keeper can add allow-same-origin to the sandbox instead."
      );
    }
    if (response?.ok && !/(java|ecma)script/i.test(response.headers.get("Content-Type") ?? "")) {
      return (
        "This site's server sends its scripts as the wrong type, so the browser will not run " +
        "them. Its keeper must serve .js files as text/javascript."
      );
    }
    return "Part of this page has not arrived. Check your connection.";
  };

  const complain = async () => {
    if (root.dataset.running) return;
    const cause = await diagnose();
    if (root.dataset.running || document.getElementById("unloaded")) return;
    const notice = document.createElement("p");
    notice.id = "unloaded";
    notice.className = "notice";
    notice.setAttribute("role", "alert");
    const retry = document.createElement("button");
    retry.textContent = "Try again";
    retry.addEventListener("click", () => location.reload());
    notice.append(cause, " ", retry);
    document.body.prepend(notice);
  };
  addEventListener("DOMContentLoaded", complain);
  setTimeout(complain, PATIENCE_MS);
}
