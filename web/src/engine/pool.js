/** @import { Job } from "./runner.js" */
import { Runner } from "./runner.js";

/** Shares jobs among workers, which start when first needed and are replaced when they die. */
export class Pool {
  #size;
  #spawn;
  /** The last to have worked on a table comes first, so that jobs go where the caches are warm. @type {Runner[]} */
  #runners = [];
  /** @type {Map<Runner, Job>} */
  #busy = new Map();
  /** Waiting jobs in order of arrival, each with the way to start it. @type {Map<Job, (runner: Runner) => void>} */
  #queue = new Map();

  /**
   * @param {number} size how many long jobs run at once; one more worker is kept for quick ones
   * @param {() => Worker} spawn
   */
  constructor(size, spawn) {
    this.#size = size;
    this.#spawn = spawn;
  }

  /**
   * @param {Job} job
   * @returns {Promise<unknown>}
   */
  run(job) {
    return new Promise((resolve, reject) => {
      job.signal?.throwIfAborted();
      const withdraw = () => {
        this.#queue.delete(job);
        reject(job.signal?.reason);
      };
      job.signal?.addEventListener("abort", withdraw);
      this.#queue.set(job, (runner) => {
        job.signal?.removeEventListener("abort", withdraw);
        resolve(this.#occupy(runner, job));
      });
      this.#dispatch();
    });
  }

  #dispatch() {
    this.#runners = this.#runners.filter((runner) => runner.alive);
    for (const [job, start] of this.#queue) {
      if (!this.#hasRoomFor(job)) continue;
      this.#queue.delete(job);
      start(this.#runnerFor(job));
    }
  }

  /** Prefers a worker that has the job's table. A job that reads none takes the worker whose cache is oldest. @param {Job} job */
  #runnerFor(job) {
    const idle = this.#runners.filter((runner) => !this.#busy.has(runner));
    return idle.find((runner) => runner.table === job.table) ?? idle.at(job.table ? 0 : -1) ?? this.#grow();
  }

  /** @param {Job} job */
  #hasRoomFor(job) {
    const longJobs = [...this.#busy.values()].filter((running) => running.long).length;
    return this.#busy.size <= this.#size && (!job.long || longJobs < this.#size) && this.#fitsInMemory(job);
  }

  /** Each worker that reads a table keeps a copy. As with the pool's size, one more is for quick jobs. @param {Job} job */
  #fitsInMemory({ table, workers, long }) {
    if (!table) return true;
    const holders = this.#runners.filter((runner) => runner.table === table);
    const running = holders.flatMap((runner) => this.#busy.get(runner) ?? []);
    return running.length <= workers && (!long || running.filter((job) => job.long).length < workers);
  }

  #grow() {
    const runner = new Runner(this.#spawn());
    this.#runners.push(runner);
    return runner;
  }

  /**
   * @param {Runner} runner
   * @param {Job} job
   */
  async #occupy(runner, job) {
    this.#busy.set(runner, job);
    try {
      return await runner.run(job);
    } finally {
      this.#busy.delete(runner);
      if (job.table) this.#runners = [runner, ...this.#runners.filter((other) => other !== runner)];
      this.#dispatch();
    }
  }
}
