/** @import { Design, Repetition } from "./protocol.js" */
import { call, workersFor } from "./client.js";

/** Batches grow until they take about this long. */
const BATCH_MS = 300;

/**
 * Runs a design's repetitions on every worker, and hands over each batch as it ends. Aborting is no failure.
 * @param {Design} design
 * @param {AbortSignal} stop
 * @param {(batch: Repetition[]) => void} onBatch
 */
export async function repeatAll(design, stop, onBatch) {
  if (stop.aborted) return;
  const ending = new AbortController();
  const { signal } = ending;
  stop.addEventListener("abort", () => ending.abort());
  const workers = workersFor();
  let next = 0;

  async function work() {
    for (let size = 1; next < design.repetitions && !signal.aborted; ) {
      const [first, started] = [next, performance.now()];
      const count = Math.min(size, Math.ceil((design.repetitions - first) / workers));
      next += count;
      onBatch((await call("repeat", { design, first, count }, { signal })).repetitions);
      if (performance.now() - started < BATCH_MS / 2) size *= 2;
    }
  }

  await Promise.all(Array.from({ length: workers }, () => work().catch((error) => ending.abort(error))));
  if (!stop.aborted) signal.throwIfAborted();
}
