/** @import { Arc, LearnRequest } from "../engine/protocol" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { pairKey } from "../project/knowledge.js";
import { climbRequest, drawing } from "./challenge.js";
import { Job } from "./job.js";

/** @typedef {"hc" | "tabu" | "is-hc"} ReplaySearch */

const STEP_MS = 1200;

export const replaySearch = signal(/** @type {ReplaySearch} */ ("hc"));
export const startsFromDrawing = signal(false);
/** Counts from 0, the starting graph. Anything past the last step stands for the last. */
export const replayStep = signal(0);
export const isPlaying = signal(false);
export const speed = signal(1);

/** @type {import("@preact/signals").ReadonlySignal<LearnRequest>} */
const request = computed(() => ({
  ...climbRequest.value,
  settings: { ...climbRequest.value.settings, search: replaySearch.value },
  start: startsFromDrawing.value ? drawing.value : undefined,
}));

export const tracing = new Job("Searching", (/** @type {LearnRequest} */ input, options) =>
  call("trace", input, options),
);

/** The log of the search, which is empty until it has run. */
export const steps = computed(() => {
  const outcome = tracing.outcome.value;
  return outcome?.input === request.value ? outcome.output.steps : [];
});

export const lastStep = computed(() => Math.max(0, steps.value.length - 1));
export const shownStep = computed(() => Math.min(replayStep.value, lastStep.value));
export const isReplayAtEnd = computed(() => steps.value.length > 0 && shownStep.value === lastStep.value);

/** The graph after the step on show. */
export const replayedArcs = computed(() => {
  /** @type {Map<string, Arc>} */
  const arcs = new Map();
  for (const { added, removed } of steps.value.slice(0, shownStep.value + 1)) {
    for (const arc of removed) arcs.delete(pairKey(arc));
    for (const arc of added) arcs.set(pairKey(arc), arc);
  }
  return [...arcs.values()];
});

/** Pauses at a step. @param {number} step */
export const seek = (step) =>
  batch(() => {
    isPlaying.value = false;
    replayStep.value = step;
  });

export const skipToEnd = () => seek(Number.POSITIVE_INFINITY);

export const play = () =>
  batch(() => {
    if (isReplayAtEnd.value) replayStep.value = 0;
    isPlaying.value = true;
  });

export const runSearch = () => tracing.run(request.value);

/** Keeps the log up to date and plays it, until the function it returns is called. */
export function followSearch() {
  const stopTracing = effect(() => {
    if (request.value === tracing.outcome.peek()?.input) return;
    untracked(runSearch);
    replayStep.value = 0;
  });
  const stopPlaying = effect(() => {
    if (isReplayAtEnd.value) isPlaying.value = false;
    if (!isPlaying.value || steps.value.length === 0) return;
    const next = shownStep.value + 1;
    const timer = setTimeout(() => (replayStep.value = next), STEP_MS / speed.value);
    return () => clearTimeout(timer);
  });
  return () => {
    stopTracing();
    stopPlaying();
    tracing.cancel();
    isPlaying.value = false;
  };
}
