// Starts Python while the visitor reads the shelf, so that the first game need not wait for it.

import { frameOf } from "./requests.js";
import { retry, start, watch } from "./supervisor.js";

/**
 * @param {string} link Any game's. Opening it imports what every game needs.
 * @param {AbortSignal} reading Aborted when the visitor leaves the shelf.
 */
export async function prefetch(link, reading) {
  if (Reflect.get(navigator, "connection")?.saveData || parent !== window) return;
  await idle();
  if (reading.aborted) return;
  start();
  let warmed = false;
  const stop = watch(({ phase }) => {
    if (phase !== "ready" || warmed) return;
    warmed = true;
    frameOf(link).catch(console.error);
  });
  reading.addEventListener("abort", () => {
    stop();
    // Nobody saw a failure here, and its cause may have passed.
    retry();
  });
}

/** Resolves once the shelf has been painted and the browser has nothing to do. */
async function idle() {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve)); // Safari
}
