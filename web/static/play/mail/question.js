// What a game by mail must know before it can go on, or warns of.

/** @import { Answer } from "../../python/messages.js" */
/** @import { Session } from "../../table/session.js" */
import { keptGame } from "../../table/session.js";
import { button, element } from "../../ui/dom.js";

/**
 * @param {Session} session
 * @param {Answer} answer
 */
export function showQuestion(session, { frame, tab }) {
  if (!tab.mail?.alarm || tab.warning) return;
  const settle = (answer = {}) => session.act("kept.mail.settle", answer);
  const answers = {
    line: () => [...keptGame(tab), button("Go on from this link", settle)],
    seat: () =>
      frame.seats.map(({ name, title }, index) =>
        button(name ? `${name} (${title})` : title, () => settle({ seat: index + 1 })),
      ),
    name: () => [nameForm((name) => settle({ name })), ...keptGame(tab)],
  };
  const { question, alarm } = tab.mail;
  const offered = question ? [element("span", { class: "answers" }, ...answers[question]())] : [];
  session.table.talk.warn(alarm, ...offered);
}

/** @param {(name: string) => unknown} answer */
function nameForm(answer) {
  const about = { placeholder: "Your name", "aria-label": "Your name" };
  const field = element("input", { ...about, maxlength: 40, required: true });
  const take = element("button", { class: "primary" }, "Take it up");
  const form = element("form", {}, field, take);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(field.value);
  });
  return form;
}
