// A lesson's page: `#game=SLUG&x-lesson=STEP`.

import { record } from "../play/my-games/progress.js";
import { call } from "../python/requests.js";
import { replace } from "../ui/address.js";
/** @import { Stage } from "./stage.js" */
import { element, fill } from "../ui/dom.js";
import { wordOf } from "../ui/fragment.js";
import { useStyles } from "../ui/styles.js";
import { wayBack } from "./common.js";
import { preview } from "./preview.js";
import { Lesson } from "./teaching.js";

/** @param {Stage} stage */
export async function enter(stage) {
  const { table, side, fragment: link, signal } = stage;
  const step = wordOf(link, "x-lesson");
  void preview(stage);
  const [contents] = await Promise.all([
    call("study.lessons.contents", { link, step }),
    useStyles("modes"),
  ]);
  if (signal.aborted) return;
  if (contents.titles.length) {
    const lesson = new Lesson(stage, contents, {
      begun(address, frame, goal) {
        stage.showCard({ ...frame.card, goal });
        replace(address, false);
        // A sheet begins far above the button that asked for it.
        if (frame.sheets) scrollTo(0, 0);
      },
      learnt: () => record({ done: ["welcome"] }),
      afterwards: ["Play the computer", () => location.assign(contents.play), true],
    });
    const foot = element("div", { class: "mode-foot" }, lesson.steps, wayBack(stage, contents));
    fill(side, lesson.actions.element, foot);
    await lesson.begin(contents.step);
    if (!signal.aborted) table.talk.warn(contents.warning);
    return;
  }
  stage.showCard(contents.card);
  const verdict = `${contents.card.title} has no lesson.`;
  table.talk.say({ last: "", verdict, explanation: "Its rules page tells how to play." });
  fill(side, element("div", { class: "mode-foot" }, wayBack(stage, contents)));
}
