// The page's line to Python: one worker for the whole page, replaced if it crashes or hangs.

/** @import { FromWorker, Problem, ToWorker } from "./signals.js" */
/**
 * @typedef {object} Status
 * @property {"idle" | "loading" | "starting" | "ready" | "failed"} phase
 * @property {number} loaded Bytes received, uncompressed.
 * @property {number} total Bytes in all, or 0 until that is known.
 * @property {string} [problem] What went wrong, in words for a visitor.
 * @property {string} [delay] What a worker that has fallen silent is being waited for, likewise.
 */
/**
 * @typedef {object} Question
 * @property {string} request
 * @property {(reply: any) => void} resolve
 * @property {boolean} waiting Whether the worker is downloading a file for it.
 * @property {number} crashes How many workers were lost while answering it.
 */

/** @type {Record<Problem, string>} */
const PROBLEMS = {
  unsupported:
    "The games need WebAssembly, which this browser lacks or has switched off " +
    "(Lockdown Mode does that). Allow it for this site, or use an up-to-date browser.",
  blocked:
    "Part of the game could not be downloaded. Check your connection and any content blocker, " +
    "then try again. If that does not help, reload the page.",
  mistyped:
    "The games' server sends a script as the wrong type, so the browser will not run it. " +
    "Its keeper must serve .js files as text/javascript.",
  unshared:
    "The games' server does not let other sites use its files. " +
    "Its keeper must send the header Access-Control-Allow-Origin with each.",
  damaged: "Part of the game arrived damaged. Trying again will download it afresh.",
  stalled: "The download has stalled. It will carry on if the connection returns, or try again.",
  unstarted:
    "The game could not start. Part of it may be blocked, or the device may be short of memory.",
  crashed: "The game keeps stopping unexpectedly. Your moves are safe.",
};

const NO_ANSWER = Object.freeze({ error: "That could not be worked out. Your moves are safe." });

// Seconds of silence that the worker is allowed. A slow phone computes for long while starting.
const PATIENCE = { download: 15, start: 60, answer: 30 };
/** Seconds of silence after which the visitor is told of the wait. */
const NOTICEABLE = 4;
const DELAYS = {
  download: "Waiting for the download…",
  start: "Still starting…",
  answer: "Waiting for the game to answer…",
};
const MAX_REPLACEMENTS = 2;

/** @type {Status} */
let status = { phase: "idle", loaded: 0, total: 0 };
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
/** @type {Map<number, Question>} Unanswered, oldest first. */
const questions = new Map();
let lastId = 0;

/** @type {Worker | null} */
let worker = null;
let ready = false;
/** @type {Problem | null} */
let problem = null;
let replacements = 0;
let silentSeconds = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watchdog;

/** Begin loading Python, unless that has been done. */
export function start() {
  if (status.phase === "idle") launch();
}

export function isReady() {
  return ready;
}

/**
 * Resolves with Python's reply. Through a failure it stays pending, until `retry` succeeds.
 * @param {object} request
 * @returns {Promise<any>}
 */
export function ask(request) {
  return new Promise((resolve) => {
    const question = { request: JSON.stringify(request), resolve, waiting: false, crashes: 0 };
    questions.set(++lastId, question);
    if (ready) send({ type: "ask", id: lastId, request: question.request });
    start();
    keepWatch();
  });
}

/**
 * Calls the listener now and on every change.
 * @param {(status: Status) => void} listener
 * @returns {() => void} Stops the calls.
 */
export function watch(listener) {
  listeners.add(listener);
  listener(status);
  return () => void listeners.delete(listener);
}

/** After a failure, start again with a new worker. */
export function retry() {
  if (status.phase !== "failed") return start();
  replacements = 0;
  launch(problem);
}

/** @param {Problem | null} after What became of the worker before this one. */
function launch(after = null) {
  const fresh = after === "damaged" || after === "unstarted";
  const resume = after !== "crashed" && after !== "unstarted";
  dismiss();
  problem = null;
  if (typeof WebAssembly !== "object") return fail("unsupported");
  try {
    worker = createWorker();
  } catch (error) {
    console.error(error);
    return fail("unstarted");
  }
  worker.onmessage = (event) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    fail(ready ? "crashed" : "unstarted");
  };
  send({ type: "start", fresh, resume });
  publish(0);
}

function createWorker() {
  const address = new URL("worker.js", import.meta.url);
  if (address.origin === globalThis.origin) return new Worker(address, { type: "module" });
  // A worker must share its page's origin, but may import from anywhere that allows it.
  const importer = encodeURIComponent(`import ${JSON.stringify(address.href)};`);
  return new Worker(`data:text/javascript,${importer}`, { type: "module" });
}

function dismiss() {
  if (worker) {
    worker.onmessage = null;
    worker.onerror = null;
    worker.terminate();
  }
  worker = null;
  ready = false;
  silentSeconds = 0;
  for (const question of questions.values()) question.waiting = false;
}

/** @param {ToWorker} message */
function send(message) {
  worker?.postMessage(message);
}

/** @param {FromWorker} message */
function receive(message) {
  silentSeconds = 0;
  if (message.type === "failed") return fail(message.problem);
  // A worker that was only given up on has spoken after all. A reply says nothing of downloads.
  if (message.type !== "reply" && (problem === "stalled" || problem === "unstarted"))
    problem = null;
  if (message.type === "progress") return publish(message.loaded, message.total);
  if (message.type === "ready") {
    ready = true;
    for (const [id, { request }] of questions) send({ type: "ask", id, request });
  } else if (message.type === "waiting") {
    const question = questions.get(message.id);
    if (question) question.waiting = message.waiting;
  } else {
    settle(message.id, message.reply === undefined ? NO_ANSWER : message.reply);
  }
  publish();
}

/**
 * @param {number} id
 * @param {unknown} reply
 */
function settle(id, reply) {
  questions.get(id)?.resolve(reply);
  questions.delete(id);
  if (questions.size === 0) replacements = 0;
}

/** The worker answers in order, so this is the question it is busy with, if any. */
function questionInHand() {
  return ready ? [...questions].find(([, question]) => !question.waiting) : undefined;
}

/**
 * @param {Problem} cause
 * @returns {void}
 */
function fail(cause) {
  if (cause === "crashed") {
    const [id, question] = questionInHand() ?? [];
    // One that outlasts the visitor's retry too is given up, or it would block all the others.
    if (id && question && ++question.crashes > MAX_REPLACEMENTS + 1) {
      settle(id, NO_ANSWER);
    }
    if (replacements++ < MAX_REPLACEMENTS) return launch(cause);
  }
  // A worker that lacks only a data file can still answer other questions.
  if (!ready || cause === "crashed") dismiss();
  problem = cause;
  publish();
}

// Ticks are counted, not the clock read, so that time asleep in a pocket is not taken for silence.
function tick() {
  silentSeconds++;
  const wanted = awaited();
  if (silentSeconds >= PATIENCE[wanted]) {
    if (wanted === "answer") return fail("crashed");
    problem ??= wanted === "start" ? "unstarted" : "stalled"; // The worker is kept: it may recover.
  }
  publish();
}

/** @returns {keyof typeof PATIENCE} */
function awaited() {
  if (questionInHand()) return "answer";
  return status.phase === "starting" ? "start" : "download";
}

function keepWatch() {
  if (worker && (!ready || questions.size > 0)) {
    watchdog ??= setInterval(tick, 1000);
  } else {
    clearInterval(watchdog);
    watchdog = undefined;
  }
}

function publish(loaded = status.loaded, total = status.total) {
  keepWatch();
  const phase = ready ? "ready" : total > 0 && loaded === total ? "starting" : "loading";
  /** @type {Status} */
  const next = problem
    ? { phase: "failed", loaded, total, problem: PROBLEMS[problem] }
    : { phase, loaded, total, ...(silentSeconds >= NOTICEABLE && { delay: DELAYS[awaited()] }) };
  if (JSON.stringify(next) === JSON.stringify(status)) return;
  status = next;
  for (const listener of [...listeners]) listener(status);
}
