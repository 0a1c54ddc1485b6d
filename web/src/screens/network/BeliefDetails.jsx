/** @import { Belief } from "../../engine/protocol" */
import { signal } from "@preact/signals";
import { stateLabelsOf } from "../../base/words.js";
import { isConstraint, statesOf } from "../../project/distribution.js";
import { setNote, setPath, setStrength } from "../../state/beliefs.js";
import { Checkbox, TextInput } from "../../widgets/fields.jsx";
import { Triangle } from "../../widgets/Triangle.jsx";
import { ProbabilityInput } from "./ProbabilityInput.jsx";
import { Sign } from "./Sign.jsx";

/** @param {{ belief: Belief }} props */
export function PathSwitch({ belief }) {
  return (
    <Checkbox
      label="Affects, directly or not"
      checked={belief.kind === "path"}
      onChange={(isPath) => setPath(belief, isPath)}
    />
  );
}

/** What a belief can say besides its strength. @param {{ belief: Belief }} props */
export function BeliefDetails({ belief }) {
  return (
    <>
      <Sign belief={belief} />
      <TextInput
        label="Note or source"
        placeholder="Add a note or a source"
        value={belief.note ?? ""}
        onCommit={(note) => setNote(belief, note)}
      />
      <ExactProbabilities belief={belief} />
      {isConstraint(belief) && <p class="hint">A probability of 0 is a rule: no amount of data overturns it.</p>}
    </>
  );
}

/** Stays as it was left, from one belief to the next. */
const isExactShown = signal(false);

/** @param {{ belief: Belief }} props */
function ExactProbabilities({ belief }) {
  const labels = stateLabelsOf(belief);
  return (
    <details
      class="fold"
      open={isExactShown.value}
      onToggle={(event) => {
        isExactShown.value = event.currentTarget.open;
      }}
    >
      <summary>Exact probabilities</summary>
      {!belief.lag && (
        <Triangle value={belief} labels={labels} onChange={(p, gesture) => setStrength(belief, p, gesture)} />
      )}
      <div class="probabilities">
        {statesOf(belief).map((state) => (
          <div key={state}>
            <span aria-hidden="true">{labels[state]}</span>
            <ProbabilityInput belief={belief} state={state} />
          </div>
        ))}
      </div>
    </details>
  );
}
