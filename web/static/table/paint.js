// Shapes onto a canvas. _show/svg.py draws the same shapes as SVG.

/** @import { Point, Shape } from "../python/messages.js" */

const FONT = "system-ui, Helvetica, Arial, sans-serif";
const BASELINE = 0.35;
// Browsers round the size of very small type, so text is set large and scaled down.
const TYPE_SIZE = 100;

export class Painter {
  /** @type {Map<string, string>} */
  #colours = new Map();
  #context;
  #style;

  /**
   * Clears the canvas and fits a picture of this size to it.
   * @param {HTMLCanvasElement} canvas
   * @param {number} width
   * @param {number} height
   * @param {Element} [themed] Whose CSS gives the colours, if the canvas is not on the page.
   */
  constructor(canvas, width, height, themed = canvas) {
    this.#style = getComputedStyle(themed);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const context = this.#context;
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.font = `600 ${TYPE_SIZE}px ${FONT}`;
  }

  /**
   * @param {Shape[]} shapes
   * @param {Point} at
   */
  draw(shapes, at = [0, 0], opacity = 1, scale = 1, degrees = 0) {
    const context = this.#context;
    context.save();
    context.translate(...at);
    context.scale(scale, scale);
    context.rotate((degrees * Math.PI) / 180);
    context.globalAlpha = opacity;
    for (const shape of shapes) this.#shape(shape);
    context.restore();
  }

  /** @param {Shape} shape */
  #shape(shape) {
    const context = this.#context;
    if (shape.fill) context.fillStyle = this.#colour(shape.fill);
    if (shape.kind === "text") {
      context.save();
      context.translate(shape.x, shape.y + shape.size * BASELINE);
      context.scale(shape.size / TYPE_SIZE, shape.size / TYPE_SIZE);
      context.fillText(shape.text, 0, 0);
      context.restore();
      return;
    }
    context.beginPath();
    if (shape.kind === "box") {
      const { x, y, w, h, rx, ry } = shape;
      context.roundRect(x - w / 2, y - h / 2, w, h, [{ x: rx, y: ry }]);
    } else {
      for (const point of shape.points) context.lineTo(...point);
      if (shape.fill) context.closePath();
    }
    if (shape.fill) context.fill();
    if (shape.stroke) {
      context.strokeStyle = this.#colour(shape.stroke);
      context.lineWidth = shape.line ?? 0;
      context.stroke();
    }
  }

  /** @param {string} role */
  #colour(role) {
    const colour = this.#colours.get(role) ?? this.#style.getPropertyValue(`--_${role}`);
    this.#colours.set(role, colour);
    return colour;
  }
}

/**
 * Keeps one canvas pixel to each of the screen's, through zooms and moves between screens, and
 * repaints a canvas that the browser dropped to save memory.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} repaint
 */
export function keepSharp(canvas, repaint) {
  const observer = new ResizeObserver(([entry]) => {
    const width = entry.contentRect.width * devicePixelRatio;
    const height = entry.contentRect.height * devicePixelRatio;
    const exact = entry.devicePixelContentBoxSize?.[0];
    // Under an emulated pixel ratio the browser's exact figure is for the real screen.
    const trusted = exact && Math.abs(exact.inlineSize - width) <= 2;
    canvas.width = trusted ? exact.inlineSize : Math.round(width);
    canvas.height = trusted ? exact.blockSize : Math.round(height);
    repaint();
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas); // Safari
  }
  canvas.addEventListener("contextrestored", repaint);
  // Held weakly, so that a board taken off its page can be collected.
  const weak = new WeakRef(repaint);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => weak.deref()?.());
}
