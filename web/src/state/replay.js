/** @import { LearnRequest, TestLog, Trace } from "../engine/protocol" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { arcsAfter, foldTies, stepsOfTests } from "../project/searchLog.js";
import { climbRequest, drawing } from "./challenge.js";
import { commit, project } from "./history.js";
import { Job } from "./job.js";

/** @typedef {"hc" | "tabu" | "is-hc" | "pc"} ReplaySearch */

const STEP_MS = 1200;
export const USUAL_ALPHA = 0.05;

/** The p-value above which PC removes a link. It is the project's setting, so a saved file holds it. */
export const replayAlpha = computed(() => project.value.settings.alpha ?? USUAL_ALPHA);

/** @param {number} alpha */
export const setAlpha = (alpha) => commit("the setting", { settings: { ...project.value.settings, alpha } });

export const replaySearch = signal(/** @type {ReplaySearch} */ ("hc"));
export const startsFromDrawing = signal(false);
/** Counts from 0, the starting graph. Anything past the last step stands for the last. */
export const replayStep = signal(0);
export const isPlaying = signal(false);
export const speed = signal(1);

/** @type {import("@preact/signals").ReadonlySignal<LearnRequest>} */
const request = computed(() => {
  const [climb, search] = [climbRequest.value, replaySearch.value];
  if (search === "pc") return { ...climb, settings: { seed: climb.settings.seed, search, alpha: replayAlpha.value } };
  return {
    ...climb,
    settings: { ...climb.settings, search },
    start: startsFromDrawing.value ? drawing.value : undefined,
  };
});

/** @type {Job<LearnRequest, { trace?: Trace, tests?: TestLog }>} */
export const tracing = new Job("Searching", async (input, options) =>
  input.settings.search === "pc"
    ? { tests: await call("tests", input, options) }
    : { trace: await call("trace", input, options) },
);

const logs = computed(() => {
  const outcome = tracing.outcome.value;
  return outcome?.input === request.value ? outcome.output : undefined;
});

/** The steps of a climb. There are none until it has run, or while the search is PC. */
export const steps = computed(() => foldTies(logs.value?.trace?.steps ?? []));
export const testLog = computed(() => logs.value?.tests);
/** The steps to replay of a run of PC. */
export const testSteps = computed(() => (testLog.value ? stepsOfTests(testLog.value) : []));

export const stepCount = computed(() => steps.value.length + testSteps.value.length);
export const lastStep = computed(() => Math.max(0, stepCount.value - 1));
export const shownStep = computed(() => Math.min(replayStep.value, lastStep.value));
export const isReplayAtEnd = computed(() => stepCount.value > 0 && shownStep.value === lastStep.value);

/** The next step of PC that removes or orients a link, or else the last. */
export const nextChange = computed(() => {
  const next = testSteps.value.findIndex(
    ({ removed, oriented }, i) => i > shownStep.value && removed.length + oriented.length > 0,
  );
  return next < 0 ? lastStep.value : next;
});

/** The climb's graph after the step on show. */
export const replayedArcs = computed(() => arcsAfter(steps.value.slice(0, shownStep.value + 1)));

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
    if (!isPlaying.value || stepCount.value === 0) return;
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
