/** @import { Belief } from "../../engine/protocol" */
/** @import { BeliefId } from "../../project/knowledge.js" */
import { percent } from "../../base/words.js";
import { EITHER_WAY, sameDistribution } from "../../project/distribution.js";
import { STRENGTHS } from "../../project/strengths.js";
import { setStrength, withinEnds } from "../../state/beliefs.js";
import { byActiveExpert, selection, selectPair } from "../../state/view.js";

const CHOICES = [...STRENGTHS, { word: "either way", probability: 1 - EITHER_WAY.none, p: EITHER_WAY }];

/** How probable "A causes B" is, in words. @param {{ id: BeliefId, belief?: Belief }} props */
export function Strengths({ id, belief }) {
  const chosen = belief && CHOICES.findLast(({ p }) => sameDistribution(belief, withinEnds({ ...id, ...p })));
  return (
    <fieldset class="strengths">
      <legend>{belief?.kind === "path" ? "That A affects B is…" : "That A causes B directly is…"}</legend>
      <div>
        {CHOICES.map((choice, i) => (
          <button
            key={choice.word}
            type="button"
            aria-pressed={choice === chosen}
            aria-keyshortcuts={`${i + 1}`}
            title={`${describe(choice.p)} (key ${i + 1})`}
            onClick={() => setStrength(id, choice.p)}
          >
            {choice.word[0].toUpperCase() + choice.word.slice(1)}
            <small aria-hidden="true">{percent(choice.probability)}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** @param {typeof EITHER_WAY} p */
const describe = ({ forward, reverse, none }) =>
  [`A to B ${forward}`, `B to A ${reverse}`, `neither ${none}`].join(", ");

/** Outside a field, a digit gives the selected pair the strength of that rank. @param {KeyboardEvent} event */
export function chooseStrengthByKey(event) {
  const [selected, choice] = [selection.value, CHOICES[Number(event.key) - 1]];
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  if (selected?.kind !== "pair" || !choice || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  setStrength(byActiveExpert(selected), choice.p);
  selectPair(selected);
}
