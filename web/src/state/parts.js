/** @import { LearnRequest, LearnResult, Part, PartName, Progress } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { call, WORKERS } from "../engine/client.js";
import { workQueues } from "../engine/workQueues.js";

/** The least time between redrawings during a run, and for each arc drawn. More would take a core from the workers. */
const REDRAW_MS = { progress: 250, graph: 2000, eachArc: 10 };

/** Finished parts that no belief affects, by index. @type {(LearnRequest & { byIndex: Map<number, Part> }) | undefined} */
let kept;

/** @param {LearnRequest} request */
function keptParts(request) {
  if (kept?.data !== request.data || kept.settings !== request.settings) kept = { ...request, byIndex: new Map() };
  return kept.byIndex;
}

/**
 * Learns with the search's parts spread over the workers. Stopping gives what the parts had found by then.
 * @type {(request: LearnRequest, options: JobOptions) => Promise<LearnResult>}
 */
export async function learnInParts(request, options) {
  const store = keptParts(request);
  const { parts: names } = await call("parts", request, options);
  const reused = names.flatMap(({ index, dataAlone }) => (dataAlone && store.get(index)) || []);
  const missing = names.filter(({ index, dataAlone }) => !(dataAlone && store.has(index)));
  const fresh = await runParts(request, missing, options);
  for (const part of fresh) if (part.name.dataAlone && !part.stopped) store.set(part.name.index, part);

  if (!options.signal.aborted) return call("learn", { ...request, parts: [...reused, ...fresh] }, options);
  if (fresh.length === 0 || !options.isWanted()) throw options.signal.reason;
  // Marking the parts as stopped keeps the engine from running those that never started.
  return call("learn", { ...request, parts: [...reused, ...fresh.map((part) => ({ ...part, stopped: true }))] });
}

/**
 * Resolves with the parts that came back, which is all of them unless stopped. One failure ends the rest.
 * @type {(request: LearnRequest, names: PartName[], options: JobOptions) => Promise<Part[]>}
 */
async function runParts(request, names, options) {
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);
  const advance = jointProgress(names.length, options.onProgress);
  /** @type {Part[]} */
  const parts = [];
  const runInTurn = async (/** @type {Iterable<number>} */ queue) => {
    try {
      for (const i of queue) {
        const part = await call("part", { ...request, name: names[i] }, { signal, onProgress: (at) => advance(i, at) });
        if (!part.stopped) advance(i, { fraction: 1 });
        parts.push(part);
      }
    } catch (error) {
      if (signal.aborted) return;
      failure.abort();
      throw error;
    }
  };
  await Promise.all(workQueues(names.length, WORKERS).map(runInTurn));
  return parts;
}

/**
 * Turns the reports of the parts into those of the whole, which show the first part's graph.
 * @type {(count: number, onProgress: JobOptions["onProgress"]) => (part: number, news: Partial<Progress>) => void}
 */
function jointProgress(count, onProgress) {
  /** @type {Progress[]} */
  const reports = Array(count).fill({ stage: "Learning" });
  const drawn = { progress: -Infinity, graph: performance.now() };
  /** @type {Progress["arcs"]} */
  let arcs;
  return (part, news) => {
    reports[part] = { ...reports[part], ...news };
    const now = performance.now();
    if (now < drawn.progress + REDRAW_MS.progress) return;
    drawn.progress = now;
    const reported = reports.find((report) => report.arcs)?.arcs;
    if (reported && now >= drawn.graph + Math.max(REDRAW_MS.graph, REDRAW_MS.eachArc * reported.length)) {
      [drawn.graph, arcs] = [now, reported];
    }
    const fraction = reports.reduce((sum, { fraction = 0 }) => sum + fraction, 0) / count;
    onProgress({ stage: reports[part].stage, fraction, arcs });
  };
}
