/** @import { LearnRequest } from "../engine/protocol" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { commit, isOpen, project } from "./history.js";
import { Job } from "./job.js";
import { learnInParts } from "./parts.js";
import { tab } from "./tabs.js";
import { threshold } from "./view.js";

/** Learning that took no longer than this reruns after every edit. */
const QUICK_MS = 2000;
export const MAX_EFFORT = 64;

const data = computed(() => project.value.data);
const knowledge = computed(() => project.value.knowledge);
const settings = computed(() => project.value.settings);

/** Changes only when something that the result depends on does. */
export const learnRequest = computed(() => ({
  data: data.value,
  knowledge: knowledge.value,
  settings: settings.value,
}));

export const learning = new Job("Learning", learnInParts);

/** The newest outcome for the open table, which may predate later edits. */
const outcome = computed(() =>
  learning.outcome.value?.input.data === data.value ? learning.outcome.value : undefined,
);

export const result = computed(() => outcome.value?.output);

/** The network on show: the result's arcs, with more or fewer as the threshold asks. It has no cycle. */
export const shownArcs = computed(() => {
  const { arcs = [], weaker } = result.value ?? {};
  return weaker ? [...arcs, ...weaker].filter(({ probability = 0 }) => probability >= threshold.value) : arcs;
});

const isStale = computed(() => {
  const input = outcome.value?.input;
  return input !== undefined && (input.knowledge !== knowledge.value || input.settings !== settings.value);
});

/** Whether edits rerun the learner without being asked. */
export const isLive = computed(() => !outcome.value || (outcome.value.ms < QUICK_MS && !outcome.value.output.stopped));

/** Whether the result predates an edit, and will until Learn is pressed. */
export const isOutdated = computed(() => isStale.value && !isLive.value);

/** The newest request that has been run or passed over. @type {LearnRequest | undefined} */
let handled;

export function learn() {
  handled = learnRequest.value;
  return learning.run(handled);
}

const effort = computed(() => settings.value.effort ?? 1);
export const canRunLonger = computed(() => effort.value < MAX_EFFORT);

export const runLonger = () =>
  batch(() => {
    commit("running longer", { settings: { ...settings.value, effort: Math.min(2 * effort.value, MAX_EFFORT) } });
    learn();
  });

/**
 * A quick run may finish before the newest edit is taken up: were it cancelled, a drag would show no result.
 * Edits on the Data tab, which shows no result, are taken up on leaving it.
 */
export function relearnOnEdits() {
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
      const isNearlyDone = result.value && isLive.value && running?.data === request.data;
      if (request === handled || (isNearlyDone && running.settings === request.settings)) return;
      handled = request;
      if (isOpen.value && isLive.value) learn();
      else if (!isStale.value) learning.cancel();
    });
  });
}
