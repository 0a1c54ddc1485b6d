/** @import { Progress } from "../engine/protocol" */
import { batch, signal } from "@preact/signals";
import { dismiss, report } from "./notices.js";

/**
 * @typedef {object} JobOptions
 * @property {AbortSignal} signal aborts when the run is stopped or cancelled
 * @property {AbortSignal} cancellation aborts only when no answer is wanted any more
 * @property {(progress: Progress) => void} onProgress
 */

/**
 * Work of which only the newest run counts. Its outcome knows its input, so a view can tell when it is stale.
 * @template Input, Output
 */
export class Job {
  /** Set while a run is under way. */
  progress = signal(/** @type {Progress | undefined} */ (undefined));
  /** The input of the run under way. */
  running = signal(/** @type {Input | undefined} */ (undefined));
  outcome = signal(/** @type {{ input: Input, output: Output, ms: number } | undefined} */ (undefined));

  #work;
  #stage;
  /** @type {AbortController | undefined} */
  #newest;
  #cancellation = new AbortController();

  /**
   * @param {string} stage what to say until the work reports
   * @param {(input: Input, options: JobOptions) => Promise<Output>} work
   */
  constructor(stage, work) {
    this.#stage = stage;
    this.#work = work;
  }

  /**
   * Replaces any run under way. Resolves with nothing if it fails, which the user is told, or is replaced in turn.
   * @param {Input} input
   * @param {number} [leastMs] how long the work took that this run goes on from
   * @returns {Promise<Output | undefined>}
   */
  async run(input, leastMs = 0) {
    this.cancel();
    const run = new AbortController();
    const started = performance.now();
    this.#newest = run;
    this.#cancellation = new AbortController();
    this.progress.value = { stage: this.#stage };
    this.running.value = input;
    try {
      const output = await this.#work(input, {
        signal: run.signal,
        cancellation: this.#cancellation.signal,
        onProgress: (progress) => {
          if (this.#newest === run) this.progress.value = progress;
        },
      });
      if (this.#newest !== run) return;
      batch(() => {
        this.#forget();
        this.outcome.value = { input, output, ms: Math.max(leastMs, performance.now() - started) };
      });
      return output;
    } catch (error) {
      if (this.#newest !== run) return;
      if (!run.signal.aborted) report(error);
      this.cancel(); // its other calls would hold workers for nothing
    }
  }

  /** Runs at the user's word, after taking down the last run's outcome or error. @param {Input} input */
  runAfresh(input) {
    dismiss();
    this.outcome.value = undefined;
    return this.run(input);
  }

  /** Ends the run and keeps what it has found. */
  stop() {
    this.#newest?.abort();
  }

  /** Ends the run and drops what it has found. */
  cancel() {
    this.#cancellation.abort();
    this.stop();
    this.#forget();
  }

  #forget() {
    this.#newest = undefined;
    this.progress.value = undefined;
    this.running.value = undefined;
  }
}
