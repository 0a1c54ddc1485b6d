/** @import { Arc, Belief, Knowledge, LearnRequest, LearnResult, Settings } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { pairKey } from "../project/knowledge.js";
import { commit, hasTable, lastGesture, project } from "./history.js";
import { Job } from "./job.js";
import { isInLesson } from "./lesson.js";
import { inform } from "./notices.js";
import { learnInParts } from "./parts.js";
import { tab } from "./tabs.js";
import { threshold } from "./view.js";

/** Learning that took no longer than this reruns after every edit. */
const QUICK_MS = 2000;
export const MAX_EFFORT = 64;

const data = computed(() => project.value.data);
const settings = computed(() => project.value.settings);

/** @type {WeakMap<Belief[], WeakMap<string[][], Knowledge>>} */
const byBeliefsAndTiers = new WeakMap();

/** @type {Knowledge} */
let lastHeeded = { beliefs: [], tiers: [] };

/**
 * What learning heeds, which notes and unmeasured causes are not.
 * An edit that changes nothing else gives the same object, and so does Undo.
 */
const knowledge = computed(() => {
  const { beliefs, tiers } = project.value.knowledge;
  const byTiers = byBeliefsAndTiers.get(beliefs) ?? new WeakMap();
  const heeded = byTiers.get(tiers) ?? { beliefs: beliefs.map(({ note, ...belief }) => belief), tiers };
  if (byTiers.has(tiers) || JSON.stringify(heeded) !== JSON.stringify(lastHeeded)) lastHeeded = heeded;
  byBeliefsAndTiers.set(beliefs, byTiers.set(tiers, lastHeeded));
  return lastHeeded;
});

/** Changes only when something that the result depends on does. */
export const learnRequest = computed(() => ({
  data: data.value,
  knowledge: knowledge.value,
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
 * What the Network tab shows, and no other: the result's arcs, with more or fewer as the threshold asks. It has no cycle.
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
function earlierRunOf(request) {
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
  return input !== undefined && (input.knowledge !== knowledge.value || input.settings !== settings.value);
});

/** The last gesture that began while learning was quick. A slow run must not leave it without results. */
const liveGesture = signal(/** @type {symbol | undefined} */ (undefined));

/** Whether edits rerun the learner without being asked. In a lesson they do, however long it takes. */
export const isLive = computed(() => {
  if (!outcome.value || isInLesson.value) return true;
  const isMidGesture = liveGesture.value !== undefined && liveGesture.value === lastGesture.value;
  return (outcome.value.ms < QUICK_MS || isMidGesture) && !outcome.value.output.stopped;
});

/** Whether the result predates an edit, and will until Learn is pressed. */
export const isOutdated = computed(() => isStale.value && !isLive.value && !isRefining.value);

/** The newest request that has been run or passed over. @type {LearnRequest | undefined} */
let handled;

export async function learn() {
  if (!hasTable.value) return learning.cancel();
  handled = learnRequest.value;
  return learning.run(handled, earlierRunOf(handled)?.ms);
}

const effort = computed(() => settings.value.effort ?? 1);
export const canRunLonger = computed(() => effort.value < MAX_EFFORT);

export const runLonger = () =>
  batch(() => {
    commit("running longer", { settings: { ...settings.value, effort: Math.min(2 * effort.value, MAX_EFFORT) } });
    learn();
  });

/** The last outcome under each choice of settings, for Undo and Redo. @type {WeakMap<Settings, typeof outcome.value>} */
const outcomes = new WeakMap();

/** Puts a request's outcome back on show, if it is still known. @param {LearnRequest} request */
function restore(request) {
  const known = outcomes.get(request.settings);
  if (known?.input.data !== request.data || known.input.knowledge !== request.knowledge) return false;
  learning.cancel();
  learning.outcome.value = known;
  return true;
}

/**
 * A quick run may finish before the newest edit is taken up: were it cancelled, a drag would show no result.
 * Edits on the Data tab, which shows no result, are taken up on leaving it.
 */
export function relearnOnEdits() {
  learning.outcome.subscribe((latest) => latest && outcomes.set(latest.input.settings, latest));
  effect(() => {
    const [request, running] = [learnRequest.value, learning.running.value];
    const isPreparing = tab.value === "data";
    untracked(() => {
      if (isPreparing) {
        if (running && running.data !== request.data) {
          handled = undefined;
          learning.cancel();
        }
        return;
      }
      if (result.value && isLive.value) liveGesture.value = lastGesture.value;
      const isNearlyDone = result.value && isLive.value && running?.data === request.data;
      if (request === handled || (isNearlyDone && running.settings === request.settings)) return;
      handled = request;
      if (!restore(request) && isLive.value) learn();
    });
  });
}
