// Shapes that are drawn again and again, kept as pixels: copying is far cheaper than drawing.

/** @import { Point, Shape } from "../python/messages.js" */
import { element } from "../ui/dom.js";
import { Painter } from "./paint.js";

export class PixelCache {
  /** @type {Map<string, { pixels: HTMLCanvasElement, left: number, top: number }>} */
  #kept = new Map();
  /** @type {WeakMap<Shape[], string>} */
  #names = new WeakMap();
  #canvas;
  #most;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} most How many drawings to keep.
   */
  constructor(canvas, most) {
    this.#most = most;
    this.#canvas = canvas;
  }

  /** After a change of size or colours. */
  forget() {
    this.#kept.clear();
  }

  /**
   * Draws as `Painter.draw` would, to the nearest whole pixel.
   * @param {Shape[]} shapes
   * @param {Point} at
   * @param {number} scale Pixels to a square.
   */
  draw(shapes, [x, y], scale) {
    const name = this.#names.get(shapes) ?? JSON.stringify(shapes);
    this.#names.set(shapes, name);
    if (this.#kept.size >= this.#most && !this.#kept.has(name + scale)) this.forget();
    const kept = this.#kept.get(name + scale) ?? this.#render(shapes, scale);
    this.#kept.set(name + scale, kept);
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    context.save();
    context.resetTransform();
    const [left, top] = [kept.left + Math.round(x * scale), kept.top + Math.round(y * scale)];
    context.drawImage(kept.pixels, left, top);
    context.restore();
  }

  /**
   * @param {Shape[]} shapes
   * @param {number} scale
   */
  #render(shapes, scale) {
    const points = [[0, 0], ...shapes.flatMap(corners)];
    const [[left, width], [top, height]] = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis] * scale);
      const least = Math.floor(Math.min(...along)) - 1;
      return [least, Math.ceil(Math.max(...along)) + 1 - least];
    });
    const pixels = element("canvas", { width, height });
    // A browser may drop any canvas, and gives it back blank.
    pixels.addEventListener("contextlost", () => this.forget());
    const painter = new Painter(pixels, width / scale, height / scale, this.#canvas);
    painter.draw(shapes, [-left / scale, -top / scale]);
    return { pixels, left, top };
  }
}

/**
 * Opposite corners of boxes that together hold the shape.
 * @param {Shape} shape
 */
function corners(shape) {
  const edge = (shape.line ?? 0) / 2;
  /** @type {(x: number, y: number, across: number, down: number) => Point[]} */
  const around = (x, y, across, down) => [
    [x - across - edge, y - down - edge],
    [x + across + edge, y + down + edge],
  ];
  if (shape.kind === "path") return shape.points.flatMap(([x, y]) => around(x, y, 0, 0));
  if (shape.kind === "box") return around(shape.x, shape.y, shape.w / 2, shape.h / 2);
  return around(shape.x, shape.y, shape.size * shape.text.length * 0.6, shape.size);
}
