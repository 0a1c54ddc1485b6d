/** @import { Arc, Belief } from "../../engine/protocol" */
/** @import { BeliefId } from "../../project/knowledge.js" */
import { capitalised, percent } from "../../base/words.js";
import { EITHER_WAY, sameDistribution } from "../../project/distribution.js";
import { strengthsFor } from "../../project/strengths.js";
import { setStrength, withinEnds } from "../../state/beliefs.js";
import { byActiveExpert, selectPair } from "../../state/view.js";
import { when } from "../shared/later.js";

const UNDIRECTED = { word: "either way", probability: 1 - EITHER_WAY.none, p: EITHER_WAY };

/** @param {Arc} link */
const choicesFor = (link) => [...strengthsFor(link), ...(link.lag ? [] : [UNDIRECTED])];

/** How probable "A causes B" is, in words. @param {{ id: BeliefId, belief?: Belief }} props */
export function Strengths({ id, belief }) {
  const chosen = belief && choicesFor(id).findLast(({ p }) => sameDistribution(belief, withinEnds({ ...id, ...p })));
  return (
    <fieldset class="strengths">
      <legend>
        That A {belief?.kind === "path" ? "affects B" : "causes B directly"}
        {when(id)} is…
      </legend>
      <div>
        {choicesFor(id).map((choice, i) => (
          <button
            key={choice.word}
            type="button"
            aria-pressed={choice === chosen}
            aria-keyshortcuts={`${i + 1}`}
            title={`${describe(choice.p, id)} (key ${i + 1})`}
            onClick={() => setStrength(id, choice.p)}
          >
            {capitalised(choice.word)}
            <small aria-hidden="true">{percent(choice.probability)}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** @type {(p: typeof EITHER_WAY, link: Arc) => string} */
const describe = ({ forward, reverse, none }, { lag }) =>
  lag ? `A to B ${forward}, no link ${none}` : [`A to B ${forward}`, `B to A ${reverse}`, `neither ${none}`].join(", ");

/** A digit gives a pair the strength of that rank. @type {(pair: Arc, key: string) => void} */
export function chooseStrengthByKey(pair, key) {
  const choice = choicesFor(pair)[Number(key) - 1];
  if (!choice) return;
  setStrength(byActiveExpert(pair), choice.p);
  selectPair(pair);
}
