/** @import { Call, FromWorker, Read, ToWorker } from "./messages.js" */
/** @import { Progress } from "./protocol.js" */
import { EngineError } from "./error.js";

/**
 * @typedef {object} Job
 * @property {Call} call
 * @property {Map<string, Blob>} blobs the files that the call mentions, by ID
 * @property {boolean} long whether it may hold a worker for minutes
 * @property {string} [table] the ID of the table that it reads, which its worker then has cached
 * @property {number} workers how many long jobs on that table fit in memory
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 */

/** How long a job has to return its best result so far before its worker is ended. */
const STOP_GRACE_MS = 1500;

/** One worker, which runs one job at a time until it dies. */
export class Runner {
  alive = true;
  /** The ID of the table that it read last. @type {string | undefined} */
  table;
  #worker;
  /** Messages held back until the engine listens. @type {ToWorker[] | undefined} */
  #outbox = [];
  /** @type {{ job: Job, resolve: (result: unknown) => void, reject: (reason: unknown) => void } | undefined} */
  #current;

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
    worker.onmessage = (event) => this.#receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message || "it could not start");
    };
  }

  /** @param {Job} job */
  async run(job) {
    this.table = job.table ?? this.table;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let deadline;
    const stop = () => {
      this.#send({ type: "stop" });
      deadline = setTimeout(() => this.#end(job.signal?.reason), STOP_GRACE_MS);
    };
    job.signal?.addEventListener("abort", stop);
    try {
      return await new Promise((resolve, reject) => {
        this.#current = { job, resolve, reject };
        this.#send(job.call);
      });
    } finally {
      this.#current = undefined;
      job.signal?.removeEventListener("abort", stop);
      clearTimeout(deadline);
    }
  }

  /** @param {ToWorker} message */
  #send(message) {
    if (this.#outbox) this.#outbox.push(message);
    else this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive({ type, body }) {
    switch (type) {
      case "ready":
        for (const message of this.#outbox ?? []) this.#worker.postMessage(message);
        this.#outbox = undefined;
        return;
      case "read":
        return this.#sendSlice(JSON.parse(body));
      case "progress":
        return this.#current?.job.onProgress?.(JSON.parse(body));
      case "result":
        return this.#current?.resolve(JSON.parse(body));
      case "refusal":
        return this.#current?.reject(new EngineError(JSON.parse(body)));
      case "crash":
        return this.#crash(body);
    }
  }

  /** @param {Read} read */
  async #sendSlice({ id, start, end }) {
    const slice = this.#current?.job.blobs.get(id)?.slice(start, end);
    const bytes = await slice?.arrayBuffer().catch(() => undefined);
    this.#worker.postMessage({ type: "slice", bytes }, bytes ? [bytes] : []);
  }

  /** @param {string} cause */
  #crash(cause) {
    this.#end(new EngineError({ message: `The engine stopped unexpectedly (${cause}).`, crashed: true }));
  }

  /** @param {unknown} reason */
  #end(reason) {
    this.alive = false;
    this.#worker.terminate();
    this.#current?.reject(reason);
  }
}
