// Makes the offline copy, and then the snapshot that speeds a return visit.

import { hasSnapshot } from "../python/snapshot.js";

const SCRIPT = new URL("../../../service-worker.js", import.meta.url).href;
/** Python is ready a moment before its first game is, and that moment should not be shared. */
const COURTESY_MS = 1000;

/** Rejects if storage is blocked, which costs nothing else. */
export async function keepOffline() {
  await new Promise((resolve) => setTimeout(resolve, COURTESY_MS));
  const scope = new URL("./", SCRIPT).href;
  const present = await navigator.serviceWorker.getRegistration(scope);
  // Registering would replace a worker that the host has at this very address.
  if (present?.scope === scope && (newest(present)?.scriptURL ?? SCRIPT) !== SCRIPT) return;
  const registration = await navigator.serviceWorker.register(SCRIPT);
  // Without the network this fails, and the copy in hand will do.
  if (!registration.installing) await registration.update().catch(() => {});
  await settled(registration.installing);
  const worker = newest(registration);
  if (!worker) return;
  worker.postMessage("fill");
  if (!(await hasSnapshot())) takeSnapshot();
}

/** @param {ServiceWorkerRegistration} registration */
function newest({ installing, waiting, active }) {
  return installing ?? waiting ?? active;
}

/** @param {ServiceWorker | null} worker */
async function settled(worker) {
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** In a worker of its own, so that it holds nobody's game and holds up nobody's move. */
function takeSnapshot() {
  const worker = new Worker(new URL("../python/worker.js", import.meta.url), { type: "module" });
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault();
    worker.terminate();
  };
  worker.postMessage({ type: "snapshot" });
}
