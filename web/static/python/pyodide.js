// Starts Pyodide from files that have been counted and checked.

import manifest from "../manifest.js";
import { addressOf } from "./downloads.js";

/** @import { Downloader } from "./downloads.js" */

export const SITE_PACKAGES = "/lib/python3.14/site-packages";
export const LIBRARY = "/lib/python314.zip";

/** @type {Set<string>} Those made so far. To make one again costs an exception for each level. */
const folders = new Set();

/**
 * Pyodide offers no way to be handed its files, and hangs if its WebAssembly fails. So the two
 * globals that it loads through are replaced, in this worker only.
 * @param {Downloader} downloader
 * @param {Promise<object> | object} settings More options for `loadPyodide`.
 * @returns {Promise<any>} With the package in place.
 */
export async function startPyodide(downloader, settings) {
  const wasm = downloader.wasm(manifest.wasm).finally(() => performance.mark("compiled"));
  const library = downloader.archive(manifest.library);
  const scripts = [manifest.loader, manifest.glue].map((file) => downloader.script(file));
  const started = new Promise((resolve, reject) => {
    /** @type {(error: unknown) => Promise<never>} Keeps Pyodide from going on without a file. */
    const abandon = (error) => new Promise(() => reject(error));
    const libraryResponse = library.then((bytes) => new Response(bytes), abandon);
    const compiled = wasm.catch(abandon);
    globalThis.fetch = async (address) =>
      String(address) === addressOf(manifest.library) ? libraryResponse : Response.error();
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(abandon) };
    };
    Promise.all([settings, ...scripts])
      .then(([more, loader, glue]) =>
        loader.loadPyodide({
          indexURL: new URL(".", addressOf(manifest.wasm)).href,
          stdLibURL: addressOf(manifest.library),
          createPyodideModule: glue.default,
          lockFileContents: manifest.lock,
          ...more,
        }),
      )
      .then(resolve, reject);
  });
  // Python can start without the package, which therefore leaves the line free until then.
  const rules = Promise.resolve(settings)
    .then((more) => "_loadSnapshot" in more || wasm)
    .then(() => downloader.archive(manifest.rules));
  const running = started.finally(() => performance.mark("started"));
  const [pyodide, zip] = await Promise.all([running, rules]);
  extract(pyodide, zip);
  return pyodide;
}

/**
 * Writes an uncompressed zip into site-packages, many times faster than Python's zipfile would.
 * @param {any} pyodide
 * @param {Uint8Array} zip
 */
export function extract(pyodide, zip) {
  const FILE_HEADER = 0x04034b50;
  const fields = new DataView(zip.buffer);
  const decoder = new TextDecoder();
  for (let at = 0; fields.getUint32(at, true) === FILE_HEADER; ) {
    const name = zip.subarray(at + 30, at + 30 + fields.getUint16(at + 26, true));
    const start = at + 30 + name.length + fields.getUint16(at + 28, true);
    at = start + fields.getUint32(at + 18, true);
    write(pyodide, `${SITE_PACKAGES}/${decoder.decode(name)}`, zip.subarray(start, at));
  }
}

/**
 * @param {any} pyodide
 * @param {string} path
 * @param {Uint8Array} bytes Given away.
 */
export function write({ FS }, path, bytes) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!folders.has(folder)) FS.mkdirTree(folder);
  folders.add(folder);
  FS.writeFile(path, bytes, { canOwn: true });
}
