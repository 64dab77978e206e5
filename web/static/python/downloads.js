// The worker's downloads: counted as they arrive, and checked against the manifest.

/** @import { Download } from "../manifest.js" */
/** @import { Problem } from "./signals.js" */

// Kept now, because starting Pyodide replaces the global one.
const fetchFromNetwork = fetch.bind(globalThis);

export class LoadError extends Error {
  /**
   * @param {Problem} problem
   * @param {string} detail
   * @param {unknown} [cause]
   */
  constructor(problem, detail, cause) {
    super(`${problem}: ${detail}`, { cause });
    this.problem = problem;
  }
}

/** @param {Download} file */
export function addressOf(file) {
  return new URL(`../${file.url}`, import.meta.url).href;
}

export class Downloader {
  /**
   * @param {boolean} fresh Whether to pass over the browser's cache.
   * @param {(bytes: number) => void} count Told of every arrival, in uncompressed bytes.
   */
  constructor(fresh, count) {
    this.fresh = fresh;
    this.count = count;
  }

  /** @param {Download} file */
  async bytes(file) {
    return this.#read(file, await this.#open(file));
  }

  /**
   * @param {Download} file A zip that was compressed as a whole.
   * @returns {Promise<Uint8Array<ArrayBuffer>>} The zip, whose own entries are not compressed.
   */
  async archive(file) {
    if (typeof DecompressionStream !== "function") throw new LoadError("unsupported", file.url);
    const packed = new Response(await this.bytes(file));
    const inflated = packed.body?.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(inflated).arrayBuffer());
  }

  /** @param {Download} file */
  async script(file) {
    // An import shows no progress, so it counts when it ends. To fetch it first would download it
    // twice from a host that forbids caching, and is done only to replace a cached copy.
    if (this.fresh) await this.bytes(file);
    const module = await import(addressOf(file)).catch(async (error) => {
      const problem = error instanceof SyntaxError ? "damaged" : await diagnose(file);
      throw new LoadError(problem, file.url, error);
    });
    if (!this.fresh) this.count(file.size);
    return module;
  }

  /** @param {Download} file */
  async wasm(file) {
    const response = await this.#open(file);
    const checked = this.#read(file, response.clone());
    // Given the response itself, a browser compiles during the download and may keep the result.
    // It refuses if the host names the wrong type, and then the bytes will do.
    const streamed = WebAssembly.compileStreaming(response).catch(() => null);
    const bytes = await checked;
    try {
      return (await streamed) ?? (await WebAssembly.compile(bytes));
    } catch (error) {
      throw new LoadError("unsupported", file.url, error);
    }
  }

  /** @param {Download} file */
  async #open(file) {
    const cache = this.fresh ? "reload" : "default";
    const response = await fetchFromNetwork(addressOf(file), { cache }).catch(async (error) => {
      throw new LoadError(await diagnose(file), file.url, error);
    });
    if (!response.ok) throw new LoadError("blocked", `${file.url} (${response.status})`);
    return response;
  }

  /**
   * @param {Download} file
   * @param {Response} response
   */
  async #read(file, response) {
    const bytes = new Uint8Array(file.size);
    const reader = response.body?.getReader();
    let length = 0;
    let checksum = 1;
    while (reader) {
      const { value: chunk } = await reader.read().catch((error) => {
        throw new LoadError("blocked", file.url, error);
      });
      if (!chunk) break;
      if (length + chunk.length > file.size) throw new LoadError("damaged", file.url);
      bytes.set(chunk, length);
      length += chunk.length;
      checksum = adler32(chunk, checksum);
      this.count(chunk.length);
    }
    if (length < file.size || checksum !== file.checksum) throw new LoadError("damaged", file.url);
    return bytes;
  }
}

/**
 * A browser does not say why a download failed, so the host is asked again, in two ways.
 * @param {Download} file
 * @returns {Promise<Problem>}
 */
async function diagnose(file) {
  const address = new URL(addressOf(file));
  /** @param {RequestMode} mode */
  const ask = (mode) =>
    fetchFromNetwork(address, { method: "HEAD", cache: "no-store", mode }).catch(() => null);
  if (!(await ask("no-cors"))) return "blocked";
  const response = await ask("cors");
  if (!response) return address.origin === globalThis.origin ? "blocked" : "unshared";
  const typed = /(java|ecma)script/i.test(response.headers.get("Content-Type") ?? "");
  return response.ok && file.url.endsWith(".js") && !typed ? "mistyped" : "blocked";
}

/**
 * The browser's own digests cannot work on a stream, and are missing from pages served over HTTP.
 * @param {Uint8Array} bytes
 * @param {number} soFar
 */
function adler32(bytes, soFar) {
  const modulus = 65521;
  const run = 2048; // Short enough for the sums to stay small integers.
  let low = soFar & 0xffff;
  let high = soFar >>> 16;
  for (let start = 0; start < bytes.length; start += run) {
    const end = Math.min(start + run, bytes.length);
    for (let index = start; index < end; index++) {
      low += /** @type {number} */ (bytes[index]);
      high += low;
    }
    low %= modulus;
    high %= modulus;
  }
  return ((high << 16) | low) >>> 0;
}
