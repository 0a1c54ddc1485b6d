// The views that steps open, and whether what they show is up to date.
/** @import { Arc } from "../../../engine/protocol" */
/** @import { Layer } from "../../../state/view.js" */
import { effect } from "@preact/signals";
import { percent } from "../../../base/words.js";
import { pairKey } from "../../../project/knowledge.js";
import { estimating, openQuestion } from "../../../state/effects.js";
import { project } from "../../../state/history.js";
import { knowledge } from "../../../state/knowledge.js";
import { labView } from "../../../state/lab.js";
import { isStale, result } from "../../../state/learning.js";
import { isInLesson } from "../../../state/lesson.js";
import { replaySearch, seek, startsFromDrawing, stepCount } from "../../../state/replay.js";
import { tab } from "../../../state/tabs.js";
import { deselect, layer, selectBelief, selectPair } from "../../../state/view.js";
import { answer, isAnswered, isWorking, mode, selectedName, update } from "../../../state/whatif.js";

/** @param {typeof labView.value} view */
export function showLab(view) {
  labView.value = view;
  tab.value = "lab";
}

/**
 * Opens a replay at a step, as soon as the search has run: a lesson that is taken up midway has no log yet.
 * @param {typeof replaySearch.value} search
 * @param {() => number} place
 */
export function showReplay(search, place) {
  replaySearch.value = search;
  startsFromDrawing.value = false;
  showLab("replay");
  effect(function () {
    if (isInLesson.value && stepCount.value === 0) return;
    if (isInLesson.value) seek(place());
    this.dispose();
  });
}

/** @type {(shown: Layer, pair?: Arc) => void} */
export function showNetwork(shown, pair) {
  tab.value = "network";
  layer.value = shown;
  const belief = pair && knowledge.value.beliefs.find((held) => pairKey(held) === pairKey(pair));
  if (belief) selectBelief(belief);
  else if (pair) selectPair(pair);
  else deselect();
}

/** Selects a link, with room for its plots. @param {Arc} link */
export function showPlots(link) {
  showNetwork("learned");
  selectPair(link, { isFolded: true });
}

/** @type {(selected?: string, pressing?: typeof mode.value) => void} */
export function showWhatIf(selected, pressing = "observe") {
  if (tab.value === "whatif" && !isWorking.value) update(); // in case it was stopped
  tab.value = "whatif";
  mode.value = pressing;
  selectedName.value = selected;
}

export function showEffects() {
  if (tab.value === "effects" && !estimating.reply.value && !estimating.job.running.value) estimating.run();
  tab.value = "effects";
  openQuestion(0);
}

export const isLearned = () => result.value !== undefined && !result.value.stopped && !isStale.value;
export const hasAnswer = () => isLearned() && answer.value !== undefined && isAnswered.value && isSaved();
export const hasEffect = () => isLearned() && estimating.reply.value?.found !== undefined;

/** An answer comes a moment before its conditions reach the project. */
const isSaved = () => JSON.stringify(answer.value?.conditions) === JSON.stringify(project.value.conditions ?? []);

/** A state's probability on the What if tab, now and with nothing set. @type {(variable: string, state: string) => { now: string, before: string }} */
export function chance(variable, state) {
  const {
    states = [],
    probabilities = [],
    baseline = [],
  } = answer.value?.posteriors.find(({ name }) => name === variable) ?? {};
  const i = states.indexOf(state);
  return { now: percent(probabilities[i]), before: percent(baseline[i]) };
}
