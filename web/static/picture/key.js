// Reads the picture that a link carries. _show/picture/key.py writes it, and docs/links.md has the
// format. A picture holds only numbers: every shape and word comes from the build's parts.

/** @import { SentParts, PictureFile, Point, Scene, Seat, Shape, Spot } from "../python/messages.js" */

/**
 * @typedef {object} Picture
 * @property {string} drawing As the link spells it.
 * @property {Scene} scene
 * @property {Seat[]} seats
 * @property {number | null} turn
 * @property {string} verdict
 * @property {number} picks The most places that a person's move can have here.
 */

const FORMAT = /^1([0-9a-zA-Z]{6})([0-9a-zA-Z]{1,400})$/;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const THOUSANDTHS = 32768;
const MOST_PICKS = 7;
const MOST_FIGURES = 5;

/**
 * Null unless the picture is whole, and was made for just this link and these parts.
 * @param {URLSearchParams} pairs
 * @param {PictureFile} opening
 * @param {string} unsealed A pattern for the keys that have no bearing on the position.
 * @returns {Picture | null}
 */
export function readPicture(pairs, { parts, empty }, unsealed) {
  const [key, seal, drawing] = FORMAT.exec(pairs.get("x-pic") ?? "") ?? [];
  if (!key || !parts) return null;
  const sealed = [...pairs].filter(([name]) => !name.match(unsealed)).map((pair) => pair.join("="));
  if (crc32([...sealed.sort(), parts.name, drawing].join("&")) !== numberOf(seal)) return null;
  try {
    return { drawing, ...read(new Choices(numberOf(drawing)), parts, empty, pairs) };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/**
 * @param {Choices} choices
 * @param {SentParts} parts
 * @param {PictureFile["empty"]} empty
 * @param {URLSearchParams} pairs
 */
function read(choices, parts, empty, pairs) {
  const flip = pairs.get("flip") === "1";
  const [bare, side] = [empty[+flip], parts.sides[+flip]];
  const mover = choices.take(parts.seats.length);
  const winners = choices.flag() ? choices.subset([...parts.seats.keys()]) : null;
  const picks = winners ? 0 : choices.take(MOST_PICKS + 1);

  /** @type {Scene} */
  const scene = { ...bare, piles: {}, sprites: {} };
  scene.places = bare.places.map((usual) => {
    const spot = side.places[mover].find(({ name }) => name === usual.name) ?? usual;
    return fill(spot, readPile(choices, parts), parts, scene);
  });
  const computer = (pairs.get("computer") ?? "").split(".");
  const seats = parts.seats.map(({ title, token }, seat) => ({
    title,
    token,
    name: "",
    detail: choices.among(parts.forms).replace(/#/g, () => readFigure(choices)),
    computer: computer.includes(String(seat + 1)),
    winner: winners?.includes(seat) ?? false,
  }));

  const ground = bare.under.filter((_, index) => !side.trimmed.includes(index));
  ground.push(...choices.subset(side.trimmings));
  const centres = scene.places.map(centre);
  const [squares, spots, crosses, rings] = parts.marks.map((mark) =>
    choices.subset(centres).flatMap((at) => moved(mark, at)),
  );
  /** @type {(point: Point) => Point} */
  const turned = ([x, y]) => (flip ? [bare.width - x, bare.height - y] : [x, y]);
  const [line, dot] = parts.trail;
  const trails = readRoutes(choices, centres, turned).flatMap((points) => [
    { ...line, points },
    ...moved([dot], points[0]),
  ]);
  choices.end();
  scene.under = [...ground, ...squares, ...spots, ...trails, ...crosses];
  scene.lasting = ground.length;
  scene.over = rings;

  const verdict = winners
    ? parts.results[winners.reduce((bits, seat) => bits | (1 << seat), 0)]
    : parts.seats[mover].verdict;
  const theirs = seats[mover].computer && !pairs.has("at");
  return { scene, seats, turn: winners ? null : mover + 1, verdict, picks: theirs ? 0 : picks };
}

/**
 * @param {Choices} choices
 * @param {SentParts} parts
 */
function readPile(choices, { kinds, piles }) {
  let pile = "";
  while (pile.length < piles.length) {
    const piece = choices.among(["", ...kinds]);
    if (!piece) break;
    pile += piece;
  }
  if (pile && !piles[pile.length - 1].shapes.length) throw new RangeError("No such pile.");
  return pile;
}

/**
 * Puts a pile on an empty place of the scene.
 * @param {Spot} spot
 * @param {string} pile
 * @param {SentParts} parts
 * @param {Scene} scene
 * @returns {Spot}
 */
function fill(spot, pile, { piles }, scene) {
  if (!pile) return spot;
  const { words, carried } = piles[pile.length - 1];
  const left = pile.length - carried;
  scene.piles[spot.name] = pile;
  for (const part of [pile, pile.slice(0, left), pile.slice(left)].filter(Boolean)) {
    scene.sprites[part] ??= piles[part.length - 1].shapes.flatMap((layer, at) => layer[part[at]]);
  }
  const described = words.map((layer, depth) => layer[pile[pile.length - 1 - depth]]).join("");
  const label = spot.label.replace(", empty", () => `, ${described}`);
  return { ...spot, label, carried: pile.slice(left) };
}

/** @param {Choices} choices */
function readFigure(choices) {
  const sign = choices.flag() ? "-" : "";
  return sign + choices.take(10 ** (choices.take(MOST_FIGURES) + 1));
}

/**
 * @param {Choices} choices
 * @param {Point[]} centres
 * @param {(point: Point) => Point} turned
 */
function readRoutes(choices, centres, turned) {
  const coordinate = () => choices.take(THOUSANDTHS) / 1000;
  /** @type {Point[][]} */
  const routes = [];
  while (choices.flag()) {
    const route = choices.flag() ? (routes.at(-1)?.slice(-1) ?? []) : [];
    do route.push(choices.among([null, ...centres]) ?? turned([coordinate(), coordinate()]));
    while (choices.flag());
    routes.push(route);
  }
  return routes;
}

/**
 * A diagram's marks and arrows, as _show/annotations.py reads them. Null where it would complain.
 * @param {Scene} scene
 * @param {SentParts} parts
 * @param {string} marks
 * @param {string} arrows
 */
export function annotate(scene, { ring, arrow }, marks, arrows) {
  const centres = new Map(scene.places.map((spot) => [spot.name, centre(spot)]));
  const [rung, routes] = [marks, arrows].map((text) => [
    ...new Set(text.toLowerCase().match(/[^\s,.]+/g)),
  ]);
  /** @type {Shape[]} */
  const shapes = [];
  for (const name of rung) {
    const at = centres.get(name);
    if (!at) return null;
    shapes.push(...moved(ring, at));
  }
  // Only Python knows whose way out an arrow means. A square's name has a number, and that has none.
  if (routes.some((route) => /(^|-)[a-z]+(-|$)/.test(route))) return null;
  // And only Python keeps what is written on a piece clear of an arrow.
  const written = Object.values(scene.sprites).some((all) => all.some((shape) => "text" in shape));
  if (routes.length && written) return null;
  for (const route of routes) {
    const [first, ...stops] = route.split("-").map((name) => centres.get(name));
    if (!stops.length) return null;
    let from = first;
    for (const to of stops) {
      if (!from || !to || from === to) return null;
      shapes.push(pointed(arrow, from, to));
      from = to;
    }
  }
  const lists = { Ringed: rung, Arrows: routes.map((route) => route.replaceAll("-", " to ")) };
  const said = Object.entries(lists).filter(([, items]) => items.length);
  return { shapes, alt: said.map(([title, items]) => `${title}: ${items.join(", ")}.`).join(" ") };
}

/**
 * @param {Shape} arrow It points two squares to the right, and has its head beyond the first.
 * @param {Point} from
 * @param {Point} to
 * @returns {Shape}
 */
function pointed(arrow, [x, y], [toX, toY]) {
  if (arrow.kind !== "path") return arrow;
  const length = Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  /** @type {(point: Point) => Point} */
  const laid = ([along, out]) => {
    const far = along > 1 ? along + length - 2 : along;
    return [x + dx * far - dy * out, y + dy * far + dx * out];
  };
  return { ...arrow, points: arrow.points.map(laid) };
}

/** @type {(spot: Spot) => Point} */
const centre = ({ cells: [[x, y]] }) => [x, y];

/**
 * @param {Shape[]} shapes
 * @param {Point} by
 * @returns {Shape[]}
 */
function moved(shapes, [dx, dy]) {
  return shapes.map((shape) =>
    shape.kind === "path"
      ? { ...shape, points: shape.points.map(([x, y]) => [x + dx, y + dy]) }
      : { ...shape, x: shape.x + dx, y: shape.y + dy },
  );
}

/** One number read as a row of choices. Once it is used up every flag is down, so all lists end. */
class Choices {
  #rest;

  /** @param {bigint} number */
  constructor(number) {
    this.#rest = number;
  }

  /** @param {number} count A choice among none is a RangeError. */
  take(count) {
    const choice = this.#rest % BigInt(count);
    this.#rest /= BigInt(count);
    return Number(choice);
  }

  flag() {
    return this.take(2) === 1;
  }

  /**
   * @template Item
   * @param {Item[]} items
   */
  among(items) {
    return items[this.take(items.length)];
  }

  /**
   * @template Item
   * @param {Item[]} items
   */
  subset(items) {
    if (this.flag()) return items.filter(() => this.flag());
    const chosen = [];
    while (this.flag()) chosen.push(this.among(items));
    return chosen;
  }

  end() {
    if (this.#rest) throw new RangeError("The picture says more than it can.");
  }
}

/** @param {string} digits */
function numberOf(digits) {
  return [...digits].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** @param {string} text */
function crc32(text) {
  let crc = -1;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return BigInt(~crc >>> 0);
}
