// The offline copy: one cache for each release, holding only files known to be that release's.
// It answers for the site's own files, and leaves every other request to the browser.
// A plain script, which every browser accepts. The build puts RELEASE before it.

const ROOT = new URL("./", location.href);
// Sites that share an origin share its caches, so each name says whose it is.
const PREFIX = `lostgames ${ROOT.pathname} `;
const CACHE = PREFIX + RELEASE.name;
/** Files in these folders never change, whichever release asks for them. */
const LASTING = /^(static|runtime)\/[0-9a-f]{12}\//;
const AT_ONCE = 4;
/** How long a page waits for the host before the copy stands in. */
const PATIENCE_MS = 1500;

/** @type {Promise<void> | undefined} */
let filling;

addEventListener("install", (event) => {
  // If this fails, the worker is thrown away and the last whole release stays in charge.
  event.waitUntil(fillCopy().then(skipWaiting, giveUp));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// Each visit asks, since other code on the origin may have emptied the caches.
addEventListener("message", (event) => event.waitUntil(fillCopy().catch(() => {})));

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET" || !address.href.startsWith(ROOT.href)) return;
  const name = address.pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  if (LASTING.test(name)) {
    event.respondWith(fromCopyFirst(request, name));
  } else if (Object.hasOwn(RELEASE.files, name)) {
    event.respondWith(fromHostFirst(request, () => fromCopy(name)));
    if (request.mode === "navigate") event.waitUntil(dropOtherReleases().catch(() => {}));
  } else if (Object.hasOwn(RELEASE.files, `${name}/`)) {
    address.pathname += "/";
    event.respondWith(fromHostFirst(request, async () => Response.redirect(address)));
  }
});

/** @param {unknown} error */
async function giveUp(error) {
  // Half a copy is not worth the last of the room, which the visitor's saved games may need.
  if (error instanceof Error && error.name === "QuotaExceededError") await caches.delete(CACHE);
  throw error;
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function fromCopyFirst(request, name) {
  // Python's worker reloads its files when it has found one damaged.
  if (request.cache === "reload") await forgetIfDamaged(name).catch(() => {});
  return (await fromCopy(name)) ?? fetch(request);
}

/**
 * A link may need the newest release, so the host is asked first. A page names its own release's
 * folders, so whichever answer wins, it is not mixed with another.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} copy
 */
async function fromHostFirst(request, copy) {
  const fetched = fetch(request, { cache: "no-cache" });
  const whole = fetched.then(async (response) => {
    await response.clone().arrayBuffer();
    return response.status < 500 ? response : null;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return (await Promise.race([whole.catch(() => null), late])) ?? (await copy()) ?? fetched;
}

/** Fetches whatever the copy lacks. It fails if any file does, and the next try goes on from there. */
function fillCopy() {
  filling ??= fetchMissing().finally(() => {
    filling = undefined;
  });
  return filling;
}

async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.keys(RELEASE.files).filter((name) => !held.has(new URL(name, ROOT).href));
  // Pages come last, so that none is ever kept without what it loads.
  for (const lasting of [true, false]) {
    const queue = missing.filter((name) => LASTING.test(name) === lasting).values();
    const lane = async () => {
      for (const name of queue) await cache.put(new URL(name, ROOT), await genuine(name));
    };
    const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
    for (const ended of lanes) if (ended.status === "rejected") throw ended.reason;
  }
  if (!(await caches.has(CACHE))) throw new Error("The copy was deleted while it was being made");
}

/**
 * A file of this release, from the nearest place that has it whole.
 * @param {string} name
 */
async function genuine(name) {
  const address = new URL(name, ROOT);
  const sources = [
    () => caches.match(address, { ignoreVary: true }),
    () => fetch(address, { cache: "force-cache" }),
    () => fetch(address, { cache: "reload" }),
  ];
  // An older page could pass for this release's, so pages always come from the host.
  for (const source of LASTING.test(name) ? sources : sources.slice(-1)) {
    const response = await source();
    if (!response?.ok || !(await isGenuine(name, response.clone()))) continue;
    // Browsers refuse to open a page from an answer that was redirected.
    return response.redirected ? new Response(response.body, response) : response;
  }
  throw new Error(`${address} is missing, damaged or from another release`);
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function isGenuine(name, response) {
  const proof = RELEASE.files[name];
  if ("mentions" in proof) return (await response.text()).includes(proof.mentions);
  const digest = new Uint8Array(
    await crypto.subtle.digest("SHA-256", await response.arrayBuffer()),
  );
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(proof.digest);
}

/** @param {string} name */
function fromCopy(name) {
  // Any release's copy of a lasting file will do, which is what keeps an older tab working.
  const where = LASTING.test(name) ? {} : { cacheName: CACHE };
  return caches.match(new URL(name, ROOT), { ignoreVary: true, ...where }).catch(() => undefined);
}

/** @param {string} name */
async function forgetIfDamaged(name) {
  for (const cacheName of await ownCaches()) {
    const cache = await caches.open(cacheName);
    const held = await cache.match(new URL(name, ROOT), { ignoreVary: true });
    const whole = !held || (await isGenuine(name, held).catch(() => false));
    if (!whole) await cache.delete(new URL(name, ROOT), { ignoreVary: true });
  }
}

/** Other releases go only when no page is open that could be running one. */
async function dropOtherReleases() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  if (!others.length) return;
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const inUse = pages.some(({ url }) => url.startsWith(ROOT.href));
  if (inUse || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
