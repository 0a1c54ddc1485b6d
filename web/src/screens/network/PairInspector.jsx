/** @import { Arc } from "../../engine/protocol" */
import { ChartScatter, SlidersHorizontal, Trash2, X } from "lucide-preact";
import { PAIR_STATE_LABELS } from "../../base/words.js";
import { isConstraint, PAIR_STATES, PRESETS, sameDistribution } from "../../project/distribution.js";
import { findBelief } from "../../project/knowledge.js";
import { knowledge, removeBelief, setBelief } from "../../state/knowledge.js";
import { activeExpert, byActiveExpert, deselect, selectPair } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";
import { Triangle } from "../../widgets/Triangle.jsx";
import { PairNames } from "./badges.jsx";
import { Finding } from "./Finding.jsx";
import { ProbabilityInput } from "./ProbabilityInput.jsx";

/** @param {{ pair: Arc, isFolded: boolean }} props */
export function PairInspector({ pair, isFolded }) {
  const belief = findBelief(knowledge.value, byActiveExpert(pair));
  const { name } = activeExpert.value;
  const [held, asked] = name
    ? [`${name}’s belief`, `What does ${name} believe?`]
    : ["Your belief", "What do you believe?"];
  return (
    <Section
      title={belief ? held : asked}
      tools={
        <>
          {belief && (
            <IconButton
              icon={isFolded ? SlidersHorizontal : ChartScatter}
              label={isFolded ? "Adjust this belief" : "Make room for the data"}
              onClick={() => selectPair(pair, { isFolded: !isFolded })}
            />
          )}
          {belief && <IconButton icon={Trash2} label="Remove this belief" onClick={() => removeBelief(belief)} />}
          <IconButton icon={X} label="Close" onClick={deselect} />
        </>
      }
    >
      <PairNames pair={pair} />
      {belief && !isFolded && (
        <>
          <Triangle value={belief} onChange={(p, gesture) => setBelief({ ...belief, ...p }, gesture)} />
          <div class="probabilities">
            {PAIR_STATES.map((state) => (
              <div key={state}>
                <span aria-hidden="true">{PAIR_STATE_LABELS[state]}</span>
                <ProbabilityInput belief={belief} state={state} />
              </div>
            ))}
          </div>
        </>
      )}
      <div class="chips">
        {PRESETS.map(({ label, p }) => (
          <button
            key={label}
            type="button"
            aria-pressed={belief !== undefined && sameDistribution(belief, p)}
            onClick={() => setBelief({ ...byActiveExpert(pair), ...p })}
          >
            {label}
          </button>
        ))}
      </div>
      {belief && isConstraint(belief) && (
        <p class="hint">A probability of 0 is a rule: no amount of data overturns it.</p>
      )}
      <Finding pair={pair} belief={belief} />
    </Section>
  );
}
