// The players, with their scores and reserves.

/** @import { Frame, Seat } from "../python/messages.js" */
import { element, fill } from "../ui/dom.js";
import { Painter } from "./paint.js";

const TOKEN_PX = 28;

export class Seats {
  element = element("ul", { class: "seats", "aria-label": "Players" });

  /** @param {Pick<Frame, "seats" | "turn" | "sheets"> | null} frame */
  show(frame) {
    const seats = frame?.seats ?? [];
    this.element.dataset.count = String(seats.length);
    this.element.classList.toggle("firms", Boolean(frame?.sheets));
    const person = seats.filter(({ computer }) => !computer).length === 1 ? "you" : "";
    const items = seats.map((seat, index) => this.#seat(seat, index + 1 === frame?.turn, person));
    fill(this.element, ...items);
  }

  /**
   * @param {Seat} seat
   * @param {boolean} toMove
   * @param {string} person What to call a person who has no name.
   */
  #seat(seat, toMove, person) {
    const size = Math.round(TOKEN_PX * devicePixelRatio);
    const token = element("canvas", { width: size, height: size, "aria-hidden": "true" });
    const paint = () => new Painter(token, 0.92, 0.92, this.element).draw(seat.token, [0.46, 0.45]);
    token.addEventListener("contextrestored", paint);
    paint();
    const who = seat.name || (seat.computer ? "computer" : person);
    return element(
      "li",
      { class: seat.winner ? "winner" : undefined, "aria-current": toMove && "true" },
      token,
      element(
        "span",
        { class: "seat-name" },
        element("b", {}, seat.title),
        who && " ",
        who && element("bdi", {}, who),
      ),
      seat.detail && element("span", { class: "seat-detail" }, seat.detail),
    );
  }
}
