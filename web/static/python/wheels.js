// Installs outside games. Nothing here is downloaded until one of them is opened.

import manifest from "../manifest.js";
import { extract, LIBRARY, write } from "./pyodide.js";

/** @import { Downloader } from "./downloads.js" */

// Those of _site/stand_ins.py. Pyodide holds on to each module, so it is filled where it is.
const REPLACE_STAND_INS = `
import _colorize, asyncio, importlib
from pyodide import _package_loader, webloop
importlib.invalidate_caches()
for module in (_colorize, asyncio, _package_loader, webloop):
    importlib.reload(module)
webloop._initialize_event_loop()`;

/** @type {Promise<any> | undefined} */
let micropip;

/**
 * @param {any} pyodide
 * @param {Downloader} downloader
 * @param {string} name The wheel's file name.
 * @param {Uint8Array} wheel
 */
export async function install(pyodide, downloader, name, wheel) {
  micropip ??= loadMicropip(pyodide, downloader);
  const installer = await micropip;
  write(pyodide, `/tmp/${name}`, wheel.slice());
  // The build has settled what each game requires, so no index is ever asked.
  await installer.install.callKwargs(`emfs:/tmp/${name}`, { deps: false });
}

/**
 * @param {any} pyodide
 * @param {Downloader} downloader
 */
async function loadMicropip(pyodide, downloader) {
  if (!manifest.installer) throw new Error("The site was built with no outside game");
  const [library, code] = await Promise.all([
    downloader.archive(manifest.installer.library),
    downloader.archive(manifest.installer.micropip),
  ]);
  // Replaced, not added to the path: a package that was trimmed looks for its modules only here.
  write(pyodide, LIBRARY, library);
  extract(pyodide, code);
  pyodide.runPython(REPLACE_STAND_INS);
  return pyodide.pyimport("micropip");
}
