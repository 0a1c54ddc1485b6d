/** @import { Belief, JudgedBelief } from "../../engine/protocol" */
/** @import { End } from "../../project/ends.js" */
import { computed } from "@preact/signals";
import { sameDistribution } from "../../project/distribution.js";
import { verdictOnEnd } from "../../project/ends.js";
import { beliefKey, isPath, orientedFrom } from "../../project/knowledge.js";
import { ends } from "../../state/beliefs.js";
import { knowledge } from "../../state/knowledge.js";
import { isLive, result } from "../../state/learning.js";
import { signOf } from "../shared/statements.js";

const judged = computed(() => new Map(result.value?.beliefs?.map((belief) => [beliefKey(belief), belief])));

/**
 * What the data say of a belief. One whose strength was edited keeps its old verdict only while edits rerun the
 * learner. A verdict on another kind or sign is never shown.
 * @type {(belief: Belief) => JudgedBelief | undefined}
 */
export function judgementOf(belief) {
  const found = judged.value.get(beliefKey(belief));
  if (!found || isPath(found) !== isPath(belief)) return undefined;
  if (!isLive.value && !sameDistribution(orientedFrom(belief.from, found), belief)) return undefined;
  return found.sign === signOf(belief) ? found : { ...found, signVerdict: undefined, signReason: undefined };
}

/** @param {End} end */
export const endVerdictOf = (end) => verdictOnEnd(end, ends.value, knowledge.value.beliefs, judgementOf);
