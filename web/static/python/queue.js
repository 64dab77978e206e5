// The one way in which the page orders its requests: each in its turn, and the late answer dropped.

export class Queue {
  /** @type {Promise<unknown>} */
  #tail = Promise.resolve();
  #newest = new AbortController();
  #ended;

  /** @param {AbortSignal} [ended] Once it is aborted, everything counts as overtaken. */
  constructor(ended) {
    this.#ended = ended;
    ended?.addEventListener("abort", () => this.#newest.abort());
  }

  /** Aborted by whatever comes next. */
  get signal() {
    return this.#newest.signal;
  }

  /** Resolves when nothing is left to do. One task may lead to another. */
  async idle() {
    for (let done; done !== this.#tail; await done) done = this.#tail;
  }

  /** Drops the work in hand, and gives the signal for what takes its place. */
  overtake() {
    this.#newest.abort();
    if (!this.#ended?.aborted) this.#newest = new AbortController();
    return this.signal;
  }

  /**
   * Runs a task once the earlier ones are done.
   * @template T
   * @param {(overtaken: AbortSignal) => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  add(task) {
    const overtaken = this.overtake();
    const done = this.#tail.then(() => task(overtaken));
    this.#tail = done.catch(() => {});
    return done;
  }

  /**
   * For an answer that rewrites a form: if more has been asked since, it never settles.
   * @template T
   * @param {Promise<T>} answer
   */
  newest(answer) {
    const overtaken = this.overtake();
    return answer.finally(() => overtaken.aborted && new Promise(() => {}));
  }
}
