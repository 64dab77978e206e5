// Python's memory as it stands once it has started, kept so that a return visit need not start it.
// This rests on a private interface of Pyodide, so any doubt leads to an ordinary start.

const PATIENCE_MS = 3000;
const PAGE_BYTES = 4096;
const CACHE = `lostgames-snapshot ${new URL("../../../", import.meta.url).pathname}`;
// Memory holds the numbers of functions that Pyodide adds in some browsers and not in others.
const KEY = new URL(`snapshot?${encodeURIComponent(navigator.userAgent)}`, import.meta.url).href;

/** Whether this release has had its snapshot taken, for better or worse. */
export async function hasSnapshot() {
  return Boolean(await stored());
}

/** @returns {Promise<Uint8Array | null>} */
export function readSnapshot() {
  return read().catch(() => null);
}

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot(memory) {
  const used = withoutBlanks(memory);
  const headers = { length: String(memory.length), digest: await digest(used) };
  await replace(new Response(used, { headers }));
}

/** Leaves an empty one, so that this release does not try again in this browser. */
export function giveUpSnapshot() {
  return replace(new Response()).catch(() => {});
}

/** Gives up the one that is kept, if any is. */
export async function distrustSnapshot() {
  if (await hasSnapshot().catch(() => false)) await giveUpSnapshot();
}

async function read() {
  /** @type {Promise<undefined>} Storage that is locked or broken may never answer. */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([stored(), late]);
  if (!response?.headers.has("digest")) return null;
  const used = new Uint8Array(await response.arrayBuffer());
  if ((await digest(used)) !== response.headers.get("digest")) {
    await caches.delete(CACHE);
    return null;
  }
  return withBlanks(used, Number(response.headers.get("length")));
}

/**
 * More than half of the memory is zeros, which would only be slow to read and to check.
 * @param {Uint8Array} memory
 * @returns A flag for each page, then the pages that are flagged.
 */
function withoutBlanks(memory) {
  const pages = Array.from({ length: Math.ceil(memory.length / PAGE_BYTES) }, (_, page) =>
    memory.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  );
  const flags = Uint8Array.from(pages, (page) => Number(page.some(Boolean)));
  const kept = pages.filter((_, page) => flags[page]);
  const used = new Uint8Array(flags.length + kept.reduce((sum, page) => sum + page.length, 0));
  used.set(flags);
  for (const [index, page] of kept.entries()) used.set(page, flags.length + index * PAGE_BYTES);
  return used;
}

/**
 * @param {Uint8Array} used
 * @param {number} length
 */
function withBlanks(used, length) {
  const memory = new Uint8Array(length);
  const pages = Math.ceil(length / PAGE_BYTES);
  for (let page = 0, at = pages; page < pages; page++) {
    if (!used[page]) continue;
    memory.set(used.subarray(at, at + PAGE_BYTES), page * PAGE_BYTES);
    at += PAGE_BYTES;
  }
  return memory;
}

/** Looking creates nothing, so an embed leaves no trace. */
function stored() {
  return caches.match(KEY, { cacheName: CACHE });
}

/** @param {Response} response */
async function replace(response) {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(KEY, response);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}
