// Requests to Python, with its refusals turned into exceptions.

/** @import { Actions, Answer, Calls, Context, Tasks } from "./messages.js" */
import { ask } from "./supervisor.js";

/** Python's own words for why it would not do something. */
export class Refusal extends Error {}

/**
 * @template {keyof Calls} Op
 * @param {Op} op
 * @param {Calls[Op]["request"]} request
 * @returns {Promise<Calls[Op]["reply"]>}
 */
export function call(op, request) {
  return granted({ op, ...request });
}

/**
 * @template {keyof Actions} Op
 * @param {Op} op
 * @param {Actions[Op]} request
 * @param {Context} context
 * @returns {Promise<Answer>}
 */
export function act(op, request, context) {
  return granted({ op, ...request, context });
}

/** @param {object} request */
async function granted(request) {
  const reply = await ask(request);
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}

/**
 * A link's frame, for what is not going to be played.
 * @param {string} link
 */
export async function frameOf(link) {
  /** @type {Context} */
  const context = { mode: "diagram", tab: null, kept: [], levels: {}, now: 0, annotating: false };
  return (await act("game.actions.load", { link }, context)).frame;
}

let lastJob = 0;

/**
 * Runs a long task slice by slice. Resolves with null if the signal overtakes it, so that a late
 * result is never seen.
 * @template {keyof Tasks} Op
 * @param {Op} op
 * @param {Tasks[Op]["request"]} request
 * @param {AbortSignal} signal
 * @param {(news: NonNullable<Tasks[Op]["news"]>) => void} [onNews]
 * @returns {Promise<Tasks[Op]["reply"] | null>}
 */
export async function work(op, request, signal, onNews) {
  const job = ++lastJob;
  while (!signal.aborted) {
    const reply = await ask({ op, job, ...request });
    if (signal.aborted) break;
    if ("error" in reply) throw new Refusal(reply.error);
    if ("result" in reply) return reply.result;
    if (reply.news) onNews?.(reply.news);
  }
  void call("jobs.cancel", { job }).catch(console.error);
  return null;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
