// The job that learns, the result on show, and whether that result is current.
/** @import { Arc, LearnRequest, LearnResult } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { computed, signal } from "@preact/signals";
import { pairKey } from "../project/knowledge.js";
import { glanceAtEdit, glanceAtTable } from "./glances.js";
import { heededKnowledge } from "./heededKnowledge.js";
import { lastGesture, project } from "./history.js";
import { Job } from "./job.js";
import { isInLesson } from "./lesson.js";
import { inform } from "./notices.js";
import { learnInParts } from "./parts.js";
import { threshold } from "./view.js";

/** Learning that took no longer than this reruns after every edit. */
const QUICK_MS = 2000;

const data = computed(() => project.value.data);
const settings = computed(() => project.value.settings);

/** Changes only when something that the result depends on does. */
export const learnRequest = computed(() => ({
  data: data.value,
  knowledge: heededKnowledge.value,
  settings: settings.value,
}));

export const learning = new Job("Learning", learnNoWorse);

/** The newest outcome for the open table, which may predate later edits. */
const outcome = computed(() =>
  learning.outcome.value?.input.data === data.value ? learning.outcome.value : undefined,
);

export const result = computed(() => outcome.value?.output);

const sharedLinks = computed(() => new Map(result.value?.shared?.map((link) => [pairKey(link), link])));

/** The link, shared among near copies, that an arc stands for, if any. @param {Arc} arc */
export const sharedLinkOf = (arc) => sharedLinks.value.get(pairKey(arc));

/** The learned network, which answers, exports and counts of mistakes rest on. */
export const learnedArcs = computed(() => result.value?.arcs ?? []);

/**
 * What the Network tab shows, and no other: the result's arcs, with more or fewer as the threshold asks. It has no cycle within a step.
 * The result's own arcs count as at least one half, since a certain path may need an unlikely one.
 */
export const shownArcs = computed(() => {
  const { arcs = [], weaker } = result.value ?? {};
  if (!weaker) return arcs;
  return [...arcs, ...weaker].filter(
    (arc, i) =>
      Math.max(arc.probability ?? 0, sharedLinkOf(arc)?.probability ?? 0, i < arcs.length ? 0.5 : 0) >= threshold.value,
  );
});

/** The outcome on show, if its request differs from this one in the length of the run at most. @param {LearnRequest} request */
export function earlierRunOf(request) {
  const method = (/** @type {LearnRequest} */ { settings }) => JSON.stringify({ ...settings, effort: undefined });
  const input = outcome.value?.input;
  const isSame = input?.data === request.data && input.knowledge === request.knowledge;
  return isSame && method(input) === method(request) ? outcome.value : undefined;
}

/** An error of 1 is unknown, and leaves it to the score. @type {(found: LearnResult, shown: LearnResult) => boolean} */
function improves(found, shown) {
  const [error, shownError] = [found.convergence?.error ?? 1, shown.convergence?.error ?? 1];
  return (error < shownError || shownError === 1) && found.score.total >= shown.score.total;
}

/** @type {(request: LearnRequest, options: JobOptions) => Promise<LearnResult>} */
async function learnNoWorse(request, options) {
  const shown = earlierRunOf(request)?.output;
  // The glance goes first, so that it has the worker whose caches are warm, and leaves it to the chains.
  await (outcome.value ? glanceAtEdit(request, outcome.value) : glanceAtTable(request, options.signal));
  options.cancellation.throwIfAborted();
  const found = await learnInParts(request, options);
  if (!shown || !found.stopped || improves(found, shown)) return found;
  if (!options.cancellation.aborted) inform("Stopped with nothing better, so the earlier result stays.");
  return shown;
}

/** Whether the run under way goes on from a finished result on show. */
export const isRefining = computed(() => {
  const request = learnRequest.value;
  return learning.running.value === request && earlierRunOf(request) !== undefined && !result.value?.stopped;
});

/** Whether the result predates an edit. */
export const isStale = computed(() => {
  const input = outcome.value?.input;
  return input !== undefined && (input.knowledge !== heededKnowledge.value || input.settings !== settings.value);
});

/** The last gesture that began while learning was quick. A slow run must not leave it without results. */
export const liveGesture = signal(/** @type {symbol | undefined} */ (undefined));

/** Whether edits rerun the learner without being asked. In a lesson they do, however long it takes. */
export const isLive = computed(() => {
  if (!outcome.value || isInLesson.value) return true;
  const isMidGesture = liveGesture.value !== undefined && liveGesture.value === lastGesture.value;
  return (outcome.value.ms < QUICK_MS || isMidGesture) && !outcome.value.output.stopped;
});

/** Whether the result predates an edit, and will until Learn is pressed. */
export const isOutdated = computed(() => isStale.value && !isLive.value && !isRefining.value);
