/** @import { Belief, JudgedBelief } from "../../engine/protocol" */
import { computed } from "@preact/signals";
import { sameDistribution } from "../../project/distribution.js";
import { beliefKey, orientedFrom } from "../../project/knowledge.js";
import { isLive, result } from "../../state/learning.js";

const judged = computed(() => new Map(result.value?.beliefs?.map((belief) => [beliefKey(belief), belief])));

/**
 * What the data say of a belief. An edited belief keeps its old verdict only while edits rerun the learner.
 * @type {(belief: Belief) => JudgedBelief | undefined}
 */
export function judgementOf(belief) {
  const found = judged.value.get(beliefKey(belief));
  return found && (isLive.value || sameDistribution(orientedFrom(belief.from, found), belief)) ? found : undefined;
}
