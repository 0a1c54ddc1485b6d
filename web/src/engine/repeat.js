/** @import { Design, Repetition } from "./protocol.js" */
import { call, workersFor } from "./client.js";

/** Batches grow until they take about this long. */
const BATCH_MS = 300;

/**
 * Runs a design's missing repetitions on every worker, and hands over each batch as it ends. Aborting is no failure.
 * @param {Design} design
 * @param {Repetition[]} finished
 * @param {AbortSignal} stop
 * @param {(batch: Repetition[]) => void} onBatch
 */
export async function repeatAll(design, finished, stop, onBatch) {
  if (stop.aborted) return;
  const ending = new AbortController();
  const { signal } = ending;
  stop.addEventListener("abort", () => ending.abort());
  const workers = workersFor();
  const done = new Set(finished.map(({ number }) => number));
  const due = [...Array(design.repetitions).keys()].filter((number) => !done.has(number));

  async function work() {
    for (let size = 1; due.length > 0 && !signal.aborted; ) {
      const [first, started] = [due[0], performance.now()];
      const share = due.slice(0, Math.min(size, Math.ceil(due.length / workers)));
      const count = share.filter((number, i) => number === first + i).length; // a batch has no gap
      due.splice(0, count);
      onBatch((await call("repeat", { design, first, count }, { signal })).repetitions);
      if (performance.now() - started < BATCH_MS / 2) size *= 2;
    }
  }

  await Promise.all(Array.from({ length: workers }, () => work().catch((error) => ending.abort(error))));
  if (!stop.aborted) signal.throwIfAborted();
}
