import { computed } from "@preact/signals";
import { compareWithTruth } from "../project/truth.js";
import { project } from "./history.js";
import { learnedArcs } from "./learning.js";
import { names } from "./view.js";

const truth = computed(() => project.value.truth);

/** The learned network against the true one, if that is known and the table still has its variables. */
export const truthComparison = computed(() => {
  const known = new Set(names.value);
  const applies = truth.value?.every(({ from, to }) => known.has(from) && known.has(to));
  return truth.value && applies ? compareWithTruth(learnedArcs.value, truth.value) : undefined;
});
