// Drops the second tap of a double tap, where the first has changed what it would do.
// Keys are never held back, nor repeats on a control that stays as it was, such as "Next move".

// Longer than a slow double tap, and shorter than reading something new and choosing it.
const DOUBLE_MS = 800;
const NEAR_PX = { mouse: 6, finger: 24 };
const CONTROLS = "button, a, input, select, textarea, label, summary, dialog";

/** @type {{ x: number, y: number, time: number, control?: Element | null, words?: string | null, spent: boolean } | null} */
let last = null;

/** Says that the tap just made must not be repeated, though its control may look the same. */
export function spendTap() {
  if (last) last.spent = true;
}

let pointing = false;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (pointing = type === "pointerdown"), { capture: true });
}

/** Whether the visitor last used a finger or a mouse, and so has no use for a focus ring. */
export function isPointing() {
  return pointing;
}

/** @param {PointerEvent} event */
function nearLast({ clientX, clientY, pointerType }) {
  const near = pointerType === "touch" ? NEAR_PX.finger : NEAR_PX.mouse;
  return last !== null && Math.hypot(clientX - last.x, clientY - last.y) <= near;
}

// A mouse that has been away has been aimed afresh.
addEventListener("pointermove", (event) => {
  if (event.pointerType !== "touch" && !nearLast(event)) last = null;
});

/** @param {Document | ShadowRoot} root */
export function guardTaps(root) {
  let stray = false;
  /** @type {(x: number, y: number) => Element | null | undefined} */
  const controlAt = (x, y) => root.elementFromPoint(x, y)?.closest(CONTROLS);
  /** @type {(type: string, listener: (event: PointerEvent) => void) => void} */
  const before = (type, listener) =>
    root.addEventListener(type, /** @type {EventListener} */ (listener), { capture: true });

  before("pointerdown", (event) => {
    stray = false;
    if (!last || event.timeStamp - last.time > DOUBLE_MS || !nearLast(event)) return;
    const control = controlAt(last.x, last.y);
    stray = last.spent || control !== last.control || control?.textContent !== last.words;
  });
  before("pointerup", ({ clientX: x, clientY: y, timeStamp: time }) => {
    if (stray) return;
    const control = controlAt(x, y);
    last = { x, y, time, control, words: control?.textContent, spent: false };
  });
  before("pointercancel", () => {
    stray = false;
  });
  for (const type of ["mousedown", "click"]) {
    before(type, (event) => {
      // A click made by a key has no detail.
      if (!stray || !event.detail) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      stray = type !== "click";
    });
  }
}
