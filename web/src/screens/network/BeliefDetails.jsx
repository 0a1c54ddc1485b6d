/** @import { Belief } from "../../engine/protocol" */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stateLabelsOf } from "../../base/words.js";
import { isConstraint, statesOf } from "../../project/distribution.js";
import { extremesOf } from "../../project/extremes.js";
import { inLikelierDirection } from "../../project/knowledge.js";
import { setNote, setPath, setSign, setStrength } from "../../state/beliefs.js";
import { data, inspection, needInspection } from "../../state/data.js";
import { Checkbox, Segmented, TextInput } from "../../widgets/fields.jsx";
import { Triangle } from "../../widgets/Triangle.jsx";
import { ProbabilityInput } from "./ProbabilityInput.jsx";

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

/** @type {{ name: NonNullable<Belief["sign"]> | "", label: string }[]} */
const SIGNS = [
  { name: "", label: "No sign" },
  { name: "raises", label: "Raises" },
  { name: "lowers", label: "Lowers" },
];

/** Offered where both ends are ordered and a link is not ruled out. A sign already given can always be taken back. @param {{ belief: Belief }} props */
function Sign({ belief }) {
  useEffect(needInspection, [data.value]);
  const { from, to, sign, none } = inLikelierDirection(belief);
  const [cause, effect] = [from, to].map((name) => extremesOf(inspection.value, name));
  if (!sign && !(cause && effect && none < 1)) return null;
  return (
    <div class="sign">
      <Segmented label="Sign" value={sign ?? ""} choices={SIGNS} onChange={(it) => setSign(belief, it || undefined)} />
      {none === 1 && <p class="hint">The sign has no part while the link is ruled out.</p>}
      {cause && effect && none < 1 && (
        <p class="hint">
          {sign ? "As" : "Raises: as"} {from} goes from “{cause.low}” to “{cause.high}”, {to} tends to “
          {sign === "lowers" ? effect.low : effect.high}”.
        </p>
      )}
      {inspection.value && !(cause && effect) && (
        <p class="hint">A sign needs states in order, which those of {cause ? to : from} are not.</p>
      )}
    </div>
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
