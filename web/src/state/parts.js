// A part is one Markov chain as far as it has run. A chain runs in segments, each of which doubles its length.
/** @import { Data, LearnRequest, LearnResult, Part, PartName } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { call, workersFor } from "../engine/client.js";
import { workQueues } from "../engine/workQueues.js";
import { chainsPicture } from "./glances.js";
import { chainKey, JointProgress } from "./jointProgress.js";

/** The latest part of each chain on one table. The engine passes over those that a request cannot use. */
let kept = { data: /** @type {Data | undefined} */ (undefined), parts: /** @type {Map<string, Part>} */ (new Map()) };

/** @type {WeakMap<LearnResult, LearnRequest>} */
const sources = new WeakMap();

/** The request, with its parts, from which the engine has a result's drawn graphs again at no cost. @param {LearnResult} result */
export const sourceOf = (result) => sources.get(result);

/** @type {(request: LearnRequest, options: { signal: AbortSignal }) => Promise<LearnResult>} */
async function conclude(request, options) {
  const result = await call("learn", request, options);
  sources.set(result, request);
  return result;
}

/**
 * Learns with the chains' segments spread over the workers, going on from the kept parts. Stopping gives what the chains
 * had found by then, however little.
 * @type {(request: LearnRequest, options: JobOptions) => Promise<LearnResult>}
 */
export async function learnInParts(request, options) {
  if (kept.data !== request.data) kept = { data: request.data, parts: new Map() };
  const { parts } = kept;
  const withParts = (/** @type {Part[]} */ ...more) => ({ ...request, parts: [...parts.values(), ...more] });
  const unstoppable = { signal: options.cancellation };
  const progress = new JointProgress(options.onProgress);
  for (let hasSegments = false; ; hasSegments = true) {
    const { parts: due, soFar } = await call("parts", withParts(), unstoppable);
    // A search that has no parts does all its work in "learn".
    if (due.length === 0) return conclude(withParts(), hasSegments ? unstoppable : options);
    if (soFar && !options.cancellation.aborted) chainsPicture.value = { request, arcs: soFar };
    progress.expect(due, [...parts.values()]);
    await runSegments(request, due, parts, progress, options);
    // A stopped part, even one that never began, keeps the engine from running the rest.
    const stop = { name: due[0], stopped: true, tally: "" };
    if (options.signal.aborted) return conclude(withParts(stop), unstoppable);
  }
}

/**
 * Runs a segment of each named chain, unless stopped, and puts the outcomes in `parts`.
 * @type {(request: LearnRequest, names: PartName[], parts: Map<string, Part>, progress: JointProgress, options: JobOptions) => Promise<unknown>}
 */
function runSegments(request, names, parts, progress, { signal, cancellation }) {
  const level = [...parts.values()];
  const runSegment = async (/** @type {PartName} */ name) => {
    // The chains of a set learn from each other, and certain beliefs are held against the first chain of the data alone.
    const needed = level.filter(({ name: it }) => it.dataAlone === name.dataAlone || (it.dataAlone && it.index === 0));
    const { tally } = await call(
      "part",
      { ...request, name, parts: needed },
      { signal, onProgress: (report) => progress.advance(name, report) },
    );
    if (!cancellation.aborted) parts.set(chainKey(name), { name, tally });
  };
  const runInTurn = async (/** @type {Iterable<number>} */ queue) => {
    try {
      for (const i of queue) await runSegment(names[i]);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  };
  return Promise.all(workQueues(names.length, workersFor(request.data.file)).map(runInTurn));
}
