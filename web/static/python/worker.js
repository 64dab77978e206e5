// Runs the rules package in Pyodide, behind one function: JSON in, JSON out.

import manifest from "../manifest.js";
import { Downloader, LoadError } from "./downloads.js";
import { extract, SITE_PACKAGES, startPyodide, write } from "./pyodide.js";
import { distrustSnapshot, giveUpSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

/** @import { FromWorker, ToWorker } from "./signals.js" */
/**
 * @typedef {object} Python
 * @property {(request: string) => any} answer The parsed reply, or undefined if Python raised.
 * @property {(path: string) => Promise<void>} supply Fetches a data file, or installs code.
 */

const WHEELS = "wheels/";
const PROGRESS_INTERVAL_MS = 100;
/** What Python starts from. The package comes while it does. */
const total = [manifest.loader, manifest.glue, manifest.wasm, manifest.library]
  .map((file) => file.size)
  .reduce((sum, size) => sum + size);

let loaded = 0;
let lastReport = -Infinity;
/** @type {Python} The page asks nothing until it has heard "ready". */
let python;

/** @param {FromWorker} message */
function tell(message) {
  postMessage(message);
}

/** @param {number} bytes */
function count(bytes) {
  const finishing = loaded < total && loaded + bytes >= total;
  loaded = Math.min(loaded + bytes, total); // Other files come later, and only show signs of life.
  if (finishing || performance.now() - lastReport >= PROGRESS_INTERVAL_MS) {
    lastReport = performance.now();
    tell({ type: "progress", loaded, total });
  }
}

/**
 * @param {Downloader} downloader
 * @param {boolean} resume Whether a snapshot may stand in for Python's start.
 */
async function startOrResume(downloader, resume) {
  if (!resume) void distrustSnapshot();
  const snapshot = resume ? readSnapshot() : Promise.resolve(null);
  const settings = snapshot.then((memory) => (memory ? { _loadSnapshot: memory } : {}));
  try {
    const pyodide = await startPyodide(downloader, settings);
    if (await snapshot) {
      pyodide.pyimport("lostgames._worker.snapshot").resume();
      performance.mark("resumed"); // Shows in a profile which kind of start this was.
    }
    return pyodide;
  } catch (error) {
    if (error instanceof LoadError || !(await snapshot)) throw error;
    throw new LoadError("crashed", "the snapshot", error); // The page replaces this worker unasked.
  }
}

async function takeSnapshot() {
  try {
    const pyodide = await startPyodide(new Downloader(false, () => {}), { _makeSnapshot: true });
    pyodide.runPython("import lostgames._worker.snapshot; lostgames._worker.snapshot.prepare()");
    await keepSnapshot(pyodide.makeMemorySnapshot());
  } catch (error) {
    if (!(error instanceof LoadError)) await giveUpSnapshot();
    throw error;
  }
}

/**
 * @param {Downloader} downloader
 * @param {boolean} resume
 * @returns {Promise<Python>}
 */
async function startPython(downloader, resume) {
  const pyodide = await startOrResume(downloader, resume);

  /** @param {string} path */
  async function install(path) {
    const file = manifest.data[path];
    if (!file) throw new LoadError("blocked", `${path} is not in the manifest`);
    const code = path.endsWith(".pack");
    const bytes = await (code ? downloader.archive(file) : downloader.bytes(file));
    if (code) extract(pyodide, bytes);
    if (path.startsWith(WHEELS)) {
      const wheels = await import("./wheels.js").catch((error) => {
        throw new LoadError("blocked", "wheels.js", error);
      });
      await wheels.install(pyodide, downloader, path.slice(WHEELS.length), bytes);
    }
    write(pyodide, `${SITE_PACKAGES}/lostgames/${path}`, code ? new Uint8Array() : bytes);
  }

  /** @type {Map<string, Promise<void>>} */
  const supplies = new Map();
  const { answer } = pyodide.pyimport("lostgames._worker.protocol");
  return {
    answer(request) {
      try {
        return JSON.parse(answer(request));
      } catch (error) {
        // An exception leaves Python sound, and a new worker would only raise it again.
        if (!(error instanceof pyodide.ffi.PythonError)) throw error;
        console.error(error);
        return undefined;
      }
    },
    supply(path) {
      const supply = supplies.get(path) ?? install(path);
      supplies.set(path, supply);
      return supply;
    },
  };
}

/**
 * Other requests are answered while this one waits for a file.
 * @param {number} id
 * @param {string} request
 */
async function respond(id, request) {
  const supplied = new Set();
  let reply = python.answer(request);
  while (typeof reply?.need === "string") {
    if (supplied.has(reply.need)) throw new Error(`${reply.need} was asked for twice`);
    supplied.add(reply.need);
    tell({ type: "waiting", id, waiting: true });
    await python.supply(reply.need);
    tell({ type: "waiting", id, waiting: false });
    reply = python.answer(request);
  }
  if (id === 1) performance.mark("answered");
  tell({ type: "reply", id, reply });
}

/** @param {MessageEvent<ToWorker>} event */
async function receive({ data: message }) {
  try {
    if (message.type === "start") {
      performance.mark("asked"); // benchmarks/phases.py reads the marks.
      count(0);
      python = await startPython(new Downloader(message.fresh, count), message.resume);
      performance.mark("ready");
      tell({ type: "ready" });
    } else if (message.type === "snapshot") {
      await takeSnapshot();
      tell({ type: "ready" });
    } else {
      await respond(message.id, message.request);
    }
  } catch (error) {
    console.error(error);
    const otherwise = message.type === "start" ? "unstarted" : "crashed";
    tell({ type: "failed", problem: error instanceof LoadError ? error.problem : otherwise });
  }
}

addEventListener("message", receive);
