// A real button over each place: hit testing, focus and screen readers all come from it.

/** @import { Badge, Preview, Scene, Spot } from "../python/messages.js" */
import { element } from "../ui/dom.js";
import { isPointing } from "../ui/taps.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Marks
 * @property {string[]} selected
 * @property {Set<string>} targets Picks that would finish a move.
 * @property {Set<string>} sources Picks that would begin one.
 * @property {Map<string, Badge>} badges
 * @property {Map<string, Preview>} [previews] What picking a target would do.
 */

export class Places {
  element = element("div", { class: "places", role: "group", "aria-label": "Board" });
  /** @type {Map<string, { place: Spot, button: HTMLButtonElement }>} */
  #places = new Map();
  /** @type {Scene | null} */
  #scene = null;
  /** The board is one tab stop, and this is where it lands. */
  #stop = "";
  /** @type {Map<string, Preview>} */
  #previews = new Map();
  #holding = false;
  /** The place under the pointer, the finger or the keyboard, whichever moved last. */
  #aim = "";

  constructor() {
    this.element.addEventListener("keydown", (event) => this.#steer(event));
    this.element.addEventListener("focusin", (event) => this.#stopAt(pickOf(event.target)));
    // Focus that the page has put on a place is not aimed there, as a key's is.
    this.element.addEventListener("pointerover", (event) => this.#aimAt(pickOf(event.target)));
    this.element.addEventListener(
      "keyup",
      ({ key, target }) => key === "Tab" && this.#aimAt(pickOf(target)),
    );
    for (const type of ["pointerleave", "focusout"]) {
      this.element.addEventListener(type, () => this.#aimAt(undefined));
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.element.classList.toggle("round", Boolean(scene.round));
    for (const cross of this.element.querySelectorAll(".struck")) cross.remove();
    const names = new Set(scene.places.map(({ name }) => name));
    for (const [name, { button }] of this.#places) {
      if (names.has(name)) continue;
      button.remove();
      this.#places.delete(name);
    }
    // Buttons last from scene to scene, so that focus does.
    for (const place of scene.places) {
      const known = this.#places.get(place.name);
      const button =
        known?.button ??
        this.element.appendChild(
          element("button", { type: "button", "data-pick": place.name, tabindex: -1 }),
        );
      const layout = String([place.cells, scene.width, scene.height]);
      if (button.dataset.layout !== layout) {
        lay(button, place, scene);
        button.dataset.layout = layout;
      }
      this.#places.set(place.name, { place, button });
    }
    this.#stopAt(names.has(this.#stop) ? this.#stop : scene.places[0]?.name);
  }

  /** @param {Marks} marks */
  mark({ selected, targets, sources, badges, previews = new Map() }) {
    this.#previews = previews;
    this.#holding = selected.length > 0;
    for (const [name, { place, button }] of this.#places) {
      const state = selected.includes(name)
        ? "selected"
        : targets.has(name)
          ? "target"
          : sources.has(name) && "movable";
      const classes = [state, sources.has(name) && "draggable", place.carried && "occupied"];
      const badge = badges.get(name);
      const spoken = state === "target" ? "legal move" : state === "movable" ? "can move" : state;
      const className = classes.filter(Boolean).join(" ");
      const effect = previews.get(name)?.words;
      const label = [place.label, spoken, effect, badge?.words].filter(Boolean).join(", ");
      // Even an equal value has the browser work out the button's style again.
      if (button.className !== className) button.className = className;
      if (button.ariaLabel !== label) button.ariaLabel = label;
      showBadge(button, badge);
    }
    this.#aimAt(this.#aim);
  }

  /** @param {string[]} names Places that have just lost pieces, to be crossed for a moment. */
  strike(names) {
    for (const name of names) {
      const cross = element("span", { class: "struck" });
      cross.addEventListener("animationend", () => cross.remove());
      this.#places.get(name)?.button.append(cross);
    }
  }

  /** @param {string} name */
  occupied(name) {
    return Boolean(this.#scene?.piles[name]);
  }

  /**
   * Crosses what a pick there would take. A finger cannot hover, so until one of its targets is
   * aimed at, a piece in hand crosses all that it could take.
   * @param {string | undefined} aim
   */
  #aimAt(aim = "") {
    this.#aim = aim;
    const aimed = this.#places.get(aim)?.button.classList.contains("target");
    const meant = aimed || !this.#holding ? [this.#previews.get(aim)] : this.#previews.values();
    const doomed = new Set([...meant].flatMap((preview) => preview?.taken ?? []));
    for (const [name, { button }] of this.#places) {
      button.toggleAttribute("data-doomed", doomed.has(name));
    }
  }

  /** @param {string} name */
  centre(name) {
    const cell = this.#places.get(name)?.place.cells[0];
    return cell ? /** @type {[number, number]} */ ([cell[0], cell[1]]) : null;
  }

  /**
   * A point of the screen in the scene's units, kept on the board.
   * @param {number} clientX
   * @param {number} clientY
   * @returns {[number, number]}
   */
  locate(clientX, clientY) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const within = (/** @type {number} */ part) => Math.min(Math.max(part, 0), 1);
    return [
      within((clientX - left) / width) * (this.#scene?.width ?? 0),
      within((clientY - top) / height) * (this.#scene?.height ?? 0),
    ];
  }

  focus() {
    this.#places
      .get(this.#stop)
      ?.button.focus({ preventScroll: true, focusVisible: !isPointing() });
  }

  /** @param {string | undefined} name */
  #stopAt(name) {
    if (!name) return;
    this.#places.get(this.#stop)?.button.setAttribute("tabindex", "-1");
    this.#places.get(name)?.button.setAttribute("tabindex", "0");
    this.#stop = name;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const way = ARROWS[event.key];
    const from = this.centre(pickOf(event.target) ?? "");
    if (!way || !from || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    let nearest = Infinity;
    let next = null;
    for (const { place, button } of this.#places.values()) {
      const [x, y] = [place.cells[0][0] - from[0], place.cells[0][1] - from[1]];
      const ahead = x * way[0] + y * way[1];
      const aside = x * way[1] + y * way[0];
      // Straying costs more than going on, so that a grid is walked in straight lines. Between
      // ranks of hexagons half a cell is no straying, and Down retraces the way that Up took.
      const slight = Math.abs(aside) < 0.51 && ahead > 0.8;
      const cost = ahead + (slight ? 0.1 * Math.abs(aside) - 0.01 * aside : 2.5 * Math.abs(aside));
      if (ahead > 0.1 && cost < nearest) [nearest, next] = [cost, button];
    }
    next?.focus();
    if (next) this.#aimAt(pickOf(next));
  }
}

/**
 * The pick that an event's target belongs to.
 * @param {EventTarget | null} target
 */
export function pickOf(target) {
  const button = target instanceof Element ? target.closest("[data-pick]") : null;
  return button?.getAttribute("data-pick") ?? undefined;
}

/**
 * @param {HTMLElement} button
 * @param {Badge | undefined} badge
 */
export function showBadge(button, badge) {
  button.querySelector(".badge")?.remove();
  if (!badge) return;
  const attributes = { class: `badge ${badge.kind}`, "aria-hidden": "true" };
  button.append(element("span", attributes, badge.text));
}

/**
 * The button covers the place's first cell, and a child covers each other one.
 * @param {HTMLButtonElement} button
 * @param {Spot} place
 * @param {Scene} scene
 */
function lay(button, { cells: [first, ...others] }, scene) {
  const [x, y, width, height] = first;
  cover(button, first, [0, 0, scene.width, scene.height]);
  button.toggleAttribute("data-wide", width !== height);
  button.replaceChildren();
  for (const cell of others) {
    const part = button.appendChild(element("span", { class: "cell" }));
    cover(part, cell, [x - width / 2, y - height / 2, width, height]);
  }
}

/**
 * @param {HTMLElement} target
 * @param {number[]} cell Its centre and size.
 * @param {number[]} parent Its corner and size.
 */
function cover(target, [x, y, width, height], [left, top, across, down]) {
  Object.assign(target.style, {
    left: `${(100 * (x - width / 2 - left)) / across}%`,
    top: `${(100 * (y - height / 2 - top)) / down}%`,
    width: `${(100 * width) / across}%`,
    height: `${(100 * height) / down}%`,
  });
}
