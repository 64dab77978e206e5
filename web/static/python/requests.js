// Requests to Python, with its refusals turned into exceptions.

import { ask } from "./supervisor.js";

/** Python's own words for why it would not do something. */
export class Refusal extends Error {}

/**
 * @param {string} op
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function call(op, request) {
  const reply = await ask({ op, ...request });
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}

let lastJob = 0;

/**
 * Runs a long task slice by slice. Resolves with null if the signal overtakes it, so that a late
 * result is never seen.
 * @param {string} op
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {(news: any) => void} [onNews]
 * @returns {Promise<any>}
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
  void ask({ op: "jobs.cancel", job });
  return null;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
