/** @import { Arc } from "../../engine/protocol" */
import { Trash2, X } from "lucide-preact";
import { isConstraint, PRESETS, STATES, sameDistribution } from "../../project/distribution.js";
import { findBelief, pairKey } from "../../project/knowledge.js";
import { knowledge, removeBelief, setBelief } from "../../state/knowledge.js";
import { result } from "../../state/learning.js";
import { deselect } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";
import { Triangle } from "../../widgets/Triangle.jsx";
import { arrow, decimal } from "../../widgets/words.js";
import { ProbabilityInput } from "./ProbabilityInput.jsx";

const STATE_LABELS = { forward: "A → B", reverse: "B → A", none: "No link" };

const DIRECTIONS = {
  data: "The data settle its direction.",
  beliefs: "Its direction comes from your beliefs or tiers; the data alone cannot tell.",
  open: "The data cannot tell its direction.",
};

/** @param {{ pair: Arc }} props */
export function PairInspector({ pair }) {
  const belief = findBelief(knowledge.value, pair);
  return (
    <Section
      title={belief ? "Your belief" : "What do you believe?"}
      tools={
        <>
          {belief && <IconButton icon={Trash2} label="Remove this belief" onClick={() => removeBelief(belief)} />}
          <IconButton icon={X} label="Close" onClick={deselect} />
        </>
      }
    >
      <dl class="pair">
        <dt>A</dt>
        <dd>{pair.from}</dd>
        <dt>B</dt>
        <dd>{pair.to}</dd>
      </dl>
      {belief && (
        <>
          <Triangle value={belief} onChange={(p, gesture) => setBelief({ ...belief, ...p }, gesture)} />
          <div class="probabilities">
            {STATES.map((state) => (
              <div key={state}>
                <span aria-hidden="true">{STATE_LABELS[state]}</span>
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
            onClick={() => setBelief({ ...pair, ...belief, ...p })}
          >
            {label}
          </button>
        ))}
      </div>
      {belief && isConstraint(belief) && (
        <p class="hint">A probability of 0 is a rule: no amount of data overturns it.</p>
      )}
      <Finding pair={pair} />
    </Section>
  );
}

/** @param {{ pair: Arc }} props */
function Finding({ pair }) {
  if (!result.value) return null;
  const arc = result.value.arcs.find((other) => pairKey(other) === pairKey(pair));
  if (!arc) return <p class="callout">The learned network does not link these two.</p>;
  return (
    <p class="callout">
      The learned network has <strong>{arrow(arc)}</strong>, which {arc.gain < 0 ? "costs" : "adds"}{" "}
      {decimal(Math.abs(arc.gain), 1)} in data score. {DIRECTIONS[arc.direction]}
    </p>
  );
}
