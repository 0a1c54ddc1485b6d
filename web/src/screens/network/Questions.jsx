/** @import { Arc } from "../../engine/protocol" */

import { arrow, PAIR_STATE_LABELS } from "../../base/words.js";
import { LIKELY, UNLIKELY } from "../../project/distribution.js";
import { pairKey } from "../../project/knowledge.js";
import { knowledge, setBelief } from "../../state/knowledge.js";
import { result } from "../../state/learning.js";
import { byActiveExpert } from "../../state/view.js";
import { Section } from "../../widgets/panels.jsx";
import { PairNames } from "./badges.jsx";

const SHOWN = 3;

export function Questions() {
  const answered = new Set(knowledge.value.beliefs.map(pairKey));
  const open = result.value?.questions?.filter((pair) => !answered.has(pairKey(pair))) ?? [];
  if (open.length === 0) return null;
  return (
    <Section title="Ask the expert next" tools={<small>most useful first</small>}>
      <ul class="stack" aria-label="Questions">
        {open.slice(0, SHOWN).map((pair) => (
          <Question key={pairKey(pair)} pair={pair} />
        ))}
      </ul>
    </Section>
  );
}

/** @param {{ pair: Arc }} props */
function Question({ pair }) {
  const back = { from: pair.to, to: pair.from };
  const answers = [
    { label: PAIR_STATE_LABELS.forward, title: arrow(pair), belief: { ...byActiveExpert(pair), ...LIKELY } },
    { label: PAIR_STATE_LABELS.reverse, title: arrow(back), belief: { ...byActiveExpert(back), ...LIKELY } },
    {
      label: PAIR_STATE_LABELS.none,
      title: "Neither causes the other directly",
      belief: { ...byActiveExpert(pair), ...UNLIKELY },
    },
  ];
  return (
    <li class="question">
      <PairNames pair={pair} />
      <div class="chips">
        {answers.map(({ label, title, belief }) => (
          <button key={label} type="button" title={title} onClick={() => setBelief(belief)}>
            {label}
          </button>
        ))}
      </div>
    </li>
  );
}
