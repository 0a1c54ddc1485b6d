/** @import { Belief } from "../../engine/protocol" */
/** @import { PairState } from "../../project/distribution.js" */

import { readProbability } from "../../base/words.js";
import { typeProbability } from "../../state/beliefs.js";
import { NumberInput } from "../../widgets/fields.jsx";
import { stateClaimsOf } from "../shared/statements.js";

/** Edits one of a belief's probabilities. @param {{ belief: Belief, state: PairState }} props */
export function ProbabilityInput({ belief, state }) {
  return (
    <NumberInput
      label={`Probability of ${stateClaimsOf(belief)[state]}`}
      value={Number(belief[state].toPrecision(3))}
      min={0}
      max={1}
      read={readProbability}
      onCommit={(p) => typeProbability(belief, state, p)}
    />
  );
}
