// The dialogs that choose a game's options and who sits where.

import { Queue } from "../python/queue.js";
import { call, Refusal } from "../python/requests.js";
import { closeDialog, openDialog, radios } from "../ui/dialog.js";
/** @import { Frame } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { element } from "../ui/dom.js";
import { progress } from "./my-games/progress.js";

const LEVELS = [
  "Has just learnt the rules.",
  "Makes plain mistakes.",
  "Avoids the worst of them.",
  "Punishes most mistakes.",
  "The best that it can do.",
];

/**
 * @param {Session} session
 * @param {Frame} frame
 */
export function chooseNewGame(session, frame) {
  const { options } = frame.card;
  const players = new Players(frame);
  const problem = element("p", { class: "notice", role: "alert", hidden: true });
  const groups = options.map((each) => radios(each.name, each.label, inOrder(each), each.value));
  const settings = element("div", {}, ...groups);
  const chosen = () => {
    const data = new FormData(players.form);
    return Object.fromEntries(options.map(({ name }) => [name, String(data.get(name))]));
  };
  const start = element("button", { class: "primary" }, "Start");

  const queue = new Queue();
  // Only Python knows how many seats a choice of options has.
  players.form.addEventListener("change", async ({ target }) => {
    if (!groups.some((group) => group.contains(/** @type {Node} */ (target)))) return;
    try {
      const request = { link: frame.link, options: chosen(), ...players.value };
      players.show(await queue.newest(call("game.actions.seats", request)));
      problem.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
    problem.hidden = !problem.textContent;
    start.disabled = !problem.hidden;
  });
  // How many play decides who can; the readings are for those who look further.
  const named = (/** @type {string} */ name) => groups.filter((_, at) => options[at].name === name);
  players.form.prepend(...named("players"));
  settings.prepend(...named("variant"));
  players.form.append(settings, problem);
  players.submit(start, (display) =>
    session.act("game.actions.new", { options: chosen(), ...display }),
  );
  openDialog("New game", players.form);
}

/**
 * @param {Session} session
 * @param {Frame} frame
 */
export function choosePlayers(session, frame) {
  const players = new Players(frame);
  players.submit(element("button", { class: "primary" }, "Apply"), (seats) => session.show(seats));
  openDialog("Players", players.form);
}

/**
 * A game lists its default first, which jumbles a range of numbers.
 * @param {import("../python/messages.js").Option} option
 */
function inOrder({ choices }) {
  const numbers = choices.every(({ label }) => /^\d+$/.test(label));
  return numbers ? choices.toSorted((a, b) => Number(a.label) - Number(b.label)) : choices;
}

/** @param {{ title: string, name: string }} seat */
export function nameField({ title, name }) {
  return element("input", {
    name: "name",
    value: name,
    maxlength: 40,
    placeholder: "Name",
    autocomplete: "off",
    "aria-label": `${title}'s name, if you like`,
  });
}

/** @param {Frame["seats"][number]} seat */
function playerRow(seat) {
  const player = element(
    "select",
    { name: "player" },
    element("option", { value: "person" }, "Person"),
    element("option", { value: "computer", selected: seat.computer }, "Computer"),
  );
  return element("div", { class: "player" }, element("b"), player, nameField(seat));
}

class Players {
  #seats = element("fieldset", {}, element("legend", {}, "Who plays"));
  #levels;
  form;

  /** @param {Frame} frame */
  constructor(frame) {
    const { levels, slug } = frame.card;
    const choices = levels.map((label, at) => ({ value: String(at), label, help: LEVELS[at] }));
    const level = frame.display.level ?? progress().levels[slug] ?? 0;
    this.#levels = radios("level", "The computer plays", choices, String(level));
    this.form = element("form", {}, this.#seats, this.#levels);
    this.form.addEventListener("change", () => this.#showLevels());
    this.show(frame);
  }

  get value() {
    const data = new FormData(this.form);
    const seats = data.getAll("player").map((player, index) => player === "computer" && index + 1);
    const [computer, names] = [seats.filter((seat) => seat !== false), data.getAll("name")];
    const level = computer.length ? Number(data.get("level")) : undefined;
    return { computer, level, names: names.map(String) };
  }

  /**
   * Rows that stay keep what the visitor has put in them, perhaps since these were asked for.
   * @param {Pick<Frame, "seats">} frame
   */
  show({ seats }) {
    const rows = [...this.#seats.querySelectorAll(".player")];
    for (const row of rows.slice(seats.length)) row.remove();
    for (const [index, seat] of seats.entries()) {
      const row = rows[index] ?? this.#seats.appendChild(playerRow(seat));
      const [title, player, name] = row.children;
      title.textContent = seat.title;
      player.ariaLabel = `${seat.title} is played by`;
      name.ariaLabel = nameField(seat).ariaLabel;
    }
    this.#showLevels();
  }

  /**
   * @param {HTMLButtonElement} submitter
   * @param {(display: Players["value"]) => void} apply
   */
  submit(submitter, apply) {
    this.form.append(element("div", { class: "dialog-foot" }, submitter));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      apply(this.value);
      closeDialog();
    });
  }

  #showLevels() {
    this.#levels.hidden = !this.value.computer.length;
  }
}
