// What passes between supervisor.js and worker.js.

export type Problem =
  | "unsupported"
  | "blocked"
  | "mistyped"
  | "unshared"
  | "damaged"
  | "stalled"
  | "unstarted"
  | "crashed";

export type ToWorker =
  /**
   * With `fresh`, the browser's cache is passed over: it may hold a damaged copy. Without
   * `resume`, the snapshot is given up: it may be what brought the last worker down.
   */
  | { type: "start"; fresh: boolean; resume: boolean }
  /** Instead of "start": take the snapshot, say "ready" or "failed", and answer nothing. */
  | { type: "snapshot" }
  | { type: "ask"; id: number; request: string };

export type FromWorker =
  | { type: "progress"; loaded: number; total: number }
  | { type: "ready" }
  /** The reply is undefined if Python raised an exception. */
  | { type: "reply"; id: number; reply: unknown }
  /** A request has begun or ceased to wait for a file. */
  | { type: "waiting"; id: number; waiting: boolean }
  | { type: "failed"; problem: Problem };
