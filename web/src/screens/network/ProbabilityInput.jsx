/** @import { Belief } from "../../engine/protocol" */
/** @import { PairState } from "../../project/distribution.js" */

import { arrow, readProbability } from "../../base/words.js";
import { isPath } from "../../project/knowledge.js";
import { typeProbability } from "../../state/beliefs.js";
import { NumberInput } from "../../widgets/fields.jsx";

/** Edits one of a belief's probabilities. @param {{ belief: Belief, state: PairState }} props */
export function ProbabilityInput({ belief, state }) {
  const { from, to } = belief;
  const claim = isPath(belief)
    ? {
        forward: `${from} affecting ${to}`,
        reverse: `${to} affecting ${from}`,
        none: `no path between ${from} and ${to}`,
      }
    : { forward: arrow(belief), reverse: arrow({ from: to, to: from }), none: `no link between ${from} and ${to}` };
  return (
    <NumberInput
      label={`Probability of ${claim[state]}`}
      value={Number(belief[state].toPrecision(3))}
      min={0}
      max={1}
      read={readProbability}
      onCommit={(p) => typeProbability(belief, state, p)}
    />
  );
}
