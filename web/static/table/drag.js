// Dragging, reported as the two picks that it stands for.

import { pickOf } from "./places.js";

// A finger rolls as it taps, and a tap on a target must not be taken for lifting what is there.
const SLOP_PX = { touch: 12, other: 6 };

/**
 * @param {HTMLElement} surface
 * @param {object} hand
 * @param {(place: string) => boolean} hand.canLift
 * @param {(place: string) => void} hand.balk For a drag from a place that cannot be lifted.
 * @param {(place: string) => void} hand.lift
 * @param {(place: string, clientX: number, clientY: number) => void} hand.carry
 * @param {(place: string, target: string | undefined) => void} hand.drop
 */
export function allowDragging(surface, hand) {
  /** @type {{ place: string, pointer: number, x: number, y: number, moving: boolean } | null} */
  let drag = null;
  let dragged = false;

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    dragged = false;
    const place = pickOf(event.target);
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    const pressed = place && event.button === 0;
    drag = pressed ? { place, pointer, x, y, moving: false } : null;
  });

  surface.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId || !event.buttons) return;
    if (!drag.moving) {
      const slop = event.pointerType === "touch" ? SLOP_PX.touch : SLOP_PX.other;
      if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < slop) return;
      // Asked only now, since the board may have been waiting for an answer when it was pressed.
      if (!hand.canLift(drag.place)) return;
      drag.moving = true;
      surface.setPointerCapture(event.pointerId);
      hand.lift(drag.place);
    }
    hand.carry(drag.place, event.clientX, event.clientY);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { place, moving } = drag;
    drag = null;
    if (!moving && hand.canLift(place)) return;
    dragged = moving;
    const root = /** @type {Document | ShadowRoot} */ (surface.getRootNode());
    const under = root.elementFromPoint(event.clientX, event.clientY);
    const landed = event.type === "pointerup" && surface.contains(under);
    if (moving) hand.drop(place, landed ? pickOf(under) : undefined);
    // A swipe that scrolls the page ends as cancelled, and was no attempt to move.
    else if (event.type === "pointerup" && pickOf(under) !== place) hand.balk(place);
  }
  surface.addEventListener("pointerup", release);
  surface.addEventListener("pointercancel", release);

  // The click that ends a drag is no pick. One made by a key has no detail, and always is.
  surface.addEventListener(
    "click",
    (event) => {
      if (dragged && event.detail) event.stopImmediatePropagation();
      dragged = false;
    },
    { capture: true },
  );
}
