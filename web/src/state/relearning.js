// Decides when to learn: on request, and after an edit while learning is quick.
/** @import { LearnRequest } from "../engine/protocol" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { commit, hasTable, lastGesture, project } from "./history.js";
import { earlierRunOf, isLive, learning, learnRequest, liveGesture, result } from "./learning.js";
import { rememberResults, restoreResult } from "./pastResults.js";
import { tab } from "./tabs.js";

export const MAX_EFFORT = 64;

/** The newest request that has been run or passed over. @type {LearnRequest | undefined} */
let handled;

export async function learn() {
  if (!hasTable.value) return learning.cancel();
  handled = learnRequest.value;
  return learning.run(handled, earlierRunOf(handled)?.ms);
}

const effort = computed(() => project.value.settings.effort ?? 1);
export const canRunLonger = computed(() => effort.value < MAX_EFFORT);

export const runLonger = () =>
  batch(() => {
    commit("running longer", {
      settings: { ...project.value.settings, effort: Math.min(2 * effort.value, MAX_EFFORT) },
    });
    learn();
  });

/**
 * A quick run may finish before the newest edit is taken up: were it cancelled, a drag would show no result.
 * A return to a known result ends the run, whose own result would only displace it.
 * Edits on the Data tab, which shows no result, are taken up on leaving it.
 */
export function relearnOnEdits() {
  rememberResults();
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
      if (request === handled) return;
      const isRestored = restoreResult(request);
      const isNearlyDone = result.value && isLive.value && running?.data === request.data;
      if (!isRestored && isNearlyDone && running.settings === request.settings) return;
      handled = request;
      if (!isRestored && isLive.value) learn();
    });
  });
}
