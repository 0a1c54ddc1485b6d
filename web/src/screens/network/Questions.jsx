/** @import { Arc } from "../../engine/protocol" */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrow, capitalised } from "../../base/words.js";
import { LIKELY, UNLIKELY } from "../../project/distribution.js";
import { pairKey } from "../../project/knowledge.js";
import { asStrongFor } from "../../project/strengths.js";
import { setStrength, statedBeliefs } from "../../state/beliefs.js";
import { result } from "../../state/learning.js";
import { lags } from "../../state/time.js";
import { byActiveExpert } from "../../state/view.js";
import { Section } from "../../widgets/panels.jsx";
import { when } from "../shared/later.js";
import { statementOf } from "../shared/statements.js";
import { PairNames } from "./badges.jsx";

/** One question at a time. The next takes over its buttons, and so the focus stays. */
export function Questions() {
  const answered = new Set(statedBeliefs.value.map(pairKey));
  const open = result.value?.questions?.filter((pair) => !answered.has(pairKey(pair))) ?? [];
  const [skipped, setSkipped] = useState(/** @type {string[]} */ ([]));
  const [hasAnswered, setAnswered] = useState(false);
  if (open.length === 0) return hasAnswered ? <NoneLeft /> : null;
  const next = open.find((pair) => !skipped.includes(pairKey(pair)));
  const pair = next ?? open[0];
  return (
    <Section title="Ask the expert next" tools={<small>most useful first</small>}>
      <ul class="stack" aria-label="Questions" aria-live="polite">
        <Question
          pair={pair}
          onAnswer={() => setAnswered(true)}
          onSkip={() => setSkipped([...(next ? skipped : []), pairKey(pair)])}
        />
      </ul>
    </Section>
  );
}

/** Takes the focus that the last question's buttons have dropped. */
function NoneLeft() {
  const text = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    if (document.activeElement === document.body) text.current?.focus({ preventScroll: true });
  }, []);
  return (
    <p class="section hint" tabIndex={-1} ref={text}>
      No question is left to ask.
    </p>
  );
}

/** @param {Arc} pair */
function answersTo(pair) {
  if (pair.lag) {
    const [yes, no] = [LIKELY, UNLIKELY].map((p) => ({ ...byActiveExpert(pair), ...asStrongFor(p, pair) }));
    return [
      { label: `A causes B${when(pair)}`, title: statementOf(yes).text, belief: yes },
      { label: "It does not", title: statementOf(no).text, belief: no },
    ];
  }
  const back = { from: pair.to, to: pair.from };
  return [
    { label: "A causes B", title: arrow(pair), belief: { ...byActiveExpert(pair), ...LIKELY } },
    { label: "B causes A", title: arrow(back), belief: { ...byActiveExpert(back), ...LIKELY } },
    {
      label: "Neither",
      title: "Neither causes the other directly",
      belief: { ...byActiveExpert(pair), ...UNLIKELY },
    },
  ];
}

/** @param {{ pair: Arc, onAnswer: () => void, onSkip: () => void }} props */
function Question({ pair, onAnswer, onSkip }) {
  return (
    <li class="question">
      <PairNames pair={pair} />
      {!pair.lag && lags.value > 0 && <p class="hint">{capitalised(when(pair).trim())}:</p>}
      <div class="chips">
        {answersTo(pair).map(({ label, title, belief }, i) => (
          <button
            key={i}
            type="button"
            title={title}
            onClick={() => {
              onAnswer();
              setStrength(belief, belief);
            }}
          >
            {label}
          </button>
        ))}
        <button type="button" class="skip" onClick={onSkip}>
          Skip
        </button>
      </div>
    </li>
  );
}
