// The canvas of a board: a scene at rest, in motion, or with a piece in hand.

/** @import { Motion, Point, Scene, Shape } from "../python/messages.js" */
import { element } from "../ui/dom.js";
import { keepSharp, Painter } from "./paint.js";
import { PixelCache } from "./pixel-cache.js";

const TRAVEL_MS = 190;
const FADE_MS = 130;
const LIFTED = 1.12;

export class Canvas {
  element = element("canvas", { "aria-hidden": "true" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Record<string, Point>} */
  #centres = {};
  /** @type {Record<string, number | undefined>} */
  #angles = {};
  /** @type {Motion[]} Still to be shown. */
  #motions = [];
  #began = 0;
  #request = 0;
  /** @type {{ place: string, at: Point } | null} */
  #hand = null;
  /** @type {Shape[]} */
  #pointers = [];
  #boards = new PixelCache(this.element, 1);
  /** Piles of every height and mix would otherwise gather for as long as the page is open. */
  #sprites = new PixelCache(this.element, 80);
  /** @type {Shape[]} What lies under the pieces and seldom changes. */
  #ground = [];

  constructor() {
    keepSharp(this.element, this.paint);
  }

  /**
   * @param {Scene} scene
   * @param {number} moves How many of its last turn's moves to show happening.
   * @param {number} leadIn Milliseconds for which the position before them stands still first.
   */
  show(scene, moves, leadIn = 0) {
    // A piece that was dragged to its place has travelled already.
    const arrived = this.#hand !== null;
    this.#scene = scene;
    this.#ground = scene.under.slice(0, scene.lasting ?? 0);
    this.#centres = Object.fromEntries(
      scene.places.map(({ name, cells: [[x, y]] }) => [name, [x, y]]),
    );
    this.#angles = Object.fromEntries(scene.places.map(({ name, angle }) => [name, angle]));
    const still = !moves || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#motions = still ? [] : scene.motions.slice(-moves);
    this.#began = performance.now() + (arrived ? -TRAVEL_MS : leadIn);
    this.#hand = null;
    this.#pointers = [];
    this.#draw();
  }

  /**
   * Shows a place's top pieces at another point or, with no point, puts them back.
   * @param {string} place
   * @param {Point | null} at
   */
  lift(place, at) {
    this.#hand = at && { place, at };
    this.#motions = [];
    this.#draw();
  }

  /** @param {Shape[]} shapes Drawn over the pieces until the next scene. */
  point(shapes) {
    this.#pointers = shapes;
    this.#draw();
  }

  /** Draws all afresh, for a new size or new colours. */
  paint = () => {
    this.#boards.forget();
    this.#sprites.forget();
    this.#draw();
  };

  #draw = () => {
    cancelAnimationFrame(this.#request);
    const scene = this.#scene;
    if (!scene || !this.element.width) return;
    const painter = new Painter(this.element, scene.width, scene.height);
    this.#boards.draw(this.#ground, [0, 0], this.element.width / scene.width);
    painter.draw(scene.under.slice(this.#ground.length));
    const now = performance.now();
    while (this.#motions.length && now - this.#began >= duration(this.#motions[0])) {
      this.#began += duration(this.#motions[0]);
      this.#motions.shift();
    }
    if (this.#motions.length) {
      this.#paintMotion(painter, scene, this.#motions[0], now - this.#began);
      this.#request = requestAnimationFrame(this.#draw);
    } else {
      this.#paintRest(painter, scene);
    }
  };

  /**
   * @param {Painter} painter
   * @param {Scene} scene
   */
  #paintRest(painter, scene) {
    const piles = { ...scene.piles };
    const held = scene.places.find(({ name }) => name === this.#hand?.place);
    if (held?.carried) piles[held.name] = piles[held.name].slice(0, -held.carried.length);
    this.#paintPiles(painter, scene, piles);
    painter.draw([...scene.over, ...this.#pointers]);
    if (held?.carried) painter.draw(scene.sprites[held.carried], this.#hand?.at, 1, LIFTED);
  }

  /**
   * @param {Painter} painter
   * @param {Scene} scene
   * @param {Motion} motion
   * @param {number} elapsed
   */
  #paintMotion(painter, scene, { sprite, route, standing, after }, elapsed) {
    const travel = route.length ? TRAVEL_MS : 0;
    if (elapsed < 0) {
      // A pile is named by its pieces, bottom first, so this puts the traveller back on top.
      const origin = Object.keys(this.#centres).find(
        (at) => `${this.#centres[at]}` === `${route[0]}`,
      );
      const whole = origin ? { [origin]: (standing[origin] ?? "") + sprite } : {};
      const known = Object.values(whole).every((pile) => pile in scene.sprites);
      this.#paintPiles(painter, scene, known ? { ...standing, ...whole } : standing);
      if (!known) painter.draw(scene.sprites[sprite], route[0]);
      return;
    }
    if (elapsed < travel) {
      const done = (1 - Math.cos((Math.PI * elapsed) / travel)) / 2;
      const size = 1 + (LIFTED - 1) * Math.sin(Math.PI * done);
      this.#paintPiles(painter, scene, standing);
      painter.draw(scene.sprites[sprite], along(route, done), 1, size);
      return;
    }
    const done = (elapsed - travel) / FADE_MS;
    for (const [place, pile] of Object.entries(standing)) {
      const leaving = !(place in after);
      if (leaving) this.#paintAt(painter, scene.sprites[pile], place, 1 - done, 1 - done / 3);
    }
    for (const [place, pile] of Object.entries(after)) {
      const dropping = !travel && standing[place] !== pile;
      if (dropping) this.#paintAt(painter, scene.sprites[pile], place, 1, 1 + (1 - done) / 4);
      else this.#paintPiles(painter, scene, { [place]: pile });
    }
  }

  /**
   * @param {Painter} painter
   * @param {Scene} scene
   * @param {Scene["piles"]} piles
   */
  #paintPiles(painter, scene, piles) {
    const scale = this.element.width / scene.width;
    for (const [place, pile] of Object.entries(piles)) {
      if (pile && this.#angles[place]) this.#paintAt(painter, scene.sprites[pile], place);
      else if (pile) this.#sprites.draw(scene.sprites[pile], this.#centres[place], scale);
    }
  }

  /**
   * @param {Painter} painter
   * @param {Shape[]} sprite
   * @param {string} place
   */
  #paintAt(painter, sprite, place, opacity = 1, size = 1) {
    painter.draw(sprite, this.#centres[place], opacity, size, this.#angles[place]);
  }
}

/**
 * @param {Point[]} route
 * @param {number} share How much of its length has been travelled.
 * @returns {Point}
 */
function along(route, share) {
  const legs = route
    .slice(1)
    .map(([x, y], leg) => Math.hypot(x - route[leg][0], y - route[leg][1]));
  let left = share * legs.reduce((sum, length) => sum + length, 0);
  for (const [leg, length] of legs.entries()) {
    if (left < length) {
      const [[x, y], [toX, toY]] = route.slice(leg);
      return [x + ((toX - x) * left) / length, y + ((toY - y) * left) / length];
    }
    left -= length;
  }
  return route[legs.length];
}

/** @param {Motion} motion */
function duration(motion) {
  return (motion.route.length ? TRAVEL_MS : 0) + FADE_MS;
}
