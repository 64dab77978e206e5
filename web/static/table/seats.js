// The players, with their scores and reserves, and the computer's level.

/** @import { Frame, Seat } from "../python/messages.js" */
import { element, fill } from "../ui/dom.js";
import { Painter } from "./paint.js";

const TOKEN_PX = 28;

export class Seats {
  element = element("ul", { class: "seats", "aria-label": "Players" });
  /** It stays where it is from frame to frame, or the computer's move would close its list. */
  #level = element("select", { class: "seat-level", "aria-label": "The computer's level" });

  /** @param {(level: number) => void} chooseLevel */
  constructor(chooseLevel) {
    this.#level.addEventListener("change", () => chooseLevel(this.#level.selectedIndex));
  }

  /**
   * @param {Pick<Frame, "seats" | "turn" | "sheets"> | null} frame
   * @param {{ level: number, names: string[] } | null} [ladder] If the level can be changed.
   */
  show(frame, ladder = null) {
    const [list, seats] = [this.element, frame?.seats ?? []];
    list.dataset.count = String(seats.length);
    list.classList.toggle("firms", Boolean(frame?.sheets));
    list.classList.toggle("numbered", seats[0]?.title === "Player 1");
    while (list.children.length > seats.length) list.lastElementChild?.remove();
    const person = seats.filter(({ computer }) => !computer).length === 1 ? "you" : "";
    const opponent = ladder ? seats.findIndex(({ computer }) => computer) : -1;
    if (opponent < 0) this.#level.remove();
    if (ladder && !this.#level.length) fill(this.#level, ...ladder.names.map((n) => new Option(n)));
    if (ladder && this.#level.selectedIndex !== ladder.level) {
      this.#level.selectedIndex = ladder.level;
    }
    for (const [index, seat] of seats.entries()) {
      const item = list.children[index] ?? list.appendChild(blankSeat());
      const role = seat.computer ? "computer" : person;
      this.#seat(item, seat, index === opponent ? seat.name : seat.name || role);
      item.ariaCurrent = index + 1 === frame?.turn ? "true" : null;
      const name = item.children[1];
      if (index === opponent && !name.contains(this.#level)) name.append(this.#level);
    }
  }

  /**
   * @param {Element} item
   * @param {Seat} seat
   * @param {string} who
   */
  #seat(item, seat, who) {
    const size = Math.round(TOKEN_PX * devicePixelRatio);
    const token = element("canvas", { width: size, height: size, "aria-hidden": "true" });
    const paint = () => new Painter(token, 0.92, 0.92, this.element).draw(seat.token, [0.46, 0.45]);
    token.addEventListener("contextrestored", paint);
    paint();
    const [old, name, detail] = item.children;
    old.replaceWith(token);
    item.classList.toggle("winner", seat.winner);
    name.children[0].textContent = seat.title;
    name.children[1].textContent = who;
    detail?.remove();
    if (seat.detail) item.append(element("span", { class: "seat-detail" }, seat.detail));
  }
}

function blankSeat() {
  const name = element("span", { class: "seat-name" }, element("b"), " ", element("bdi"));
  return element("li", {}, element("canvas"), name);
}
