// What the shelf shows of the visitor's own progress.

import { pageCatalogue } from "../picture/show.js";
import { pairsOf } from "../ui/fragment.js";
import { daysInARow, progress, today } from "./my-games/progress.js";

export function showProgress() {
  const [{ beaten, done, solved }, { levels }] = [progress(), pageCatalogue()];
  document.documentElement.toggleAttribute("data-welcomed", done.includes("welcome"));
  const puzzles = solved.map(pairsOf);
  for (const line of document.querySelectorAll("[data-progress]")) {
    const slug = line.getAttribute("data-progress") ?? "";
    // Two releases may spell one puzzle's options differently.
    const own = puzzles.filter((pairs) => pairs.get("game") === slug);
    const count = new Set(own.map((pairs) => `${pairs.get("setup")} ${pairs.get("moves")}`)).size;
    const facts = [
      levels[beaten[slug]] && `You have beaten ${levels[beaten[slug]]}`,
      count && `${count} ${count === 1 ? "puzzle" : "puzzles"} solved`,
    ];
    line.textContent = facts.filter(Boolean).join(" · ");
  }
  for (const task of document.querySelectorAll("[data-task]")) {
    task.classList.toggle("done", done.includes(`${today()} ${task.getAttribute("data-task")}`));
  }
  document.querySelector(".today-row")?.replaceChildren(daysInARow());
}
