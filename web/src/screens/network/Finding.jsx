/** @import { Arc, Belief, Distribution, LearnedArc, LearnResult } from "../../engine/protocol" */

import { asLearned, decimal, estimate, percent, stateLabelsOf } from "../../base/words.js";
import { PAIR_STATES, reversed, statesOf } from "../../project/distribution.js";
import { isFixed, isPath, pairKey } from "../../project/knowledge.js";
import { knowledge } from "../../state/knowledge.js";
import { isOutdated, result, shownArcs } from "../../state/learning.js";
import { later, when } from "../shared/later.js";
import { surenessInWords } from "../shared/sureness.js";
import { Verdict } from "../shared/Verdict.jsx";
import { BlindSpots } from "./BlindSpots.jsx";
import { judgementOf } from "./verdicts.js";

/** For the searches that give no reasons. */
const DIRECTIONS = {
  data: "The data point this way, if no hidden cause is at work.",
  beliefs: "Its direction comes from beliefs or tiers.",
  open: "The data cannot tell its direction.",
};

const DATA_ALONE = "Without any belief, but within the tiers";

/** The shares of a bar that have room for a figure, and for a name as well. */
const [LABELLED, NAMED] = [0.17, 0.55];

/** What was learned about a pair. @param {{ pair: Arc, belief?: Belief }} props */
export function Finding({ pair, belief }) {
  if (!result.value) return null;
  const isPair = (/** @type {Arc} */ other) => pairKey(other) === pairKey(pair);
  const arc = shownArcs.value.find(isPair);
  const isAboutPath = belief !== undefined && isPath(belief);
  const posterior = (isAboutPath ? result.value.paths : result.value.pairs)?.find(isPair);
  const look = { labels: stateLabelsOf(belief), states: statesOf(pair) };
  const isCertain = isAboutPath ? PAIR_STATES.some((state) => belief[state] === 1) : isFixed(knowledge.value, pair);
  const oriented = (/** @type {Distribution} */ p) => (posterior?.from === pair.from ? p : reversed(p));
  const judged = belief && judgementOf(belief);
  return (
    <div class="stack finding" data-dimmed={isOutdated.value || undefined}>
      {posterior && (
        <div class="shares">
          {belief && <Shares {...look} label="Belief" p={belief} isExact />}
          <Shares {...look} label="Data alone" about={DATA_ALONE} p={oriented(posterior.dataAlone)} />
          {!isOutdated.value && <Shares {...look} label="Both together" p={oriented(posterior)} isExact={isCertain} />}
          <p class="shares-key" aria-hidden="true">
            {look.states.map((state) => (
              <span key={state}>
                <i class={state} /> {look.labels[state]}
              </span>
            ))}
          </p>
        </div>
      )}
      {judged && (
        <p class="callout">
          <Verdict verdict={judged.verdict} /> {judged.reason}
        </p>
      )}
      {judged?.signVerdict && (
        <p class="callout">
          Sign: <Verdict verdict={judged.signVerdict} /> {judged.signReason}
        </p>
      )}
      {posterior && judged?.verdict === "contradicted" && (
        <BlindSpots pair={pair} isLinked={posterior.dataAlone.none < 0.5} />
      )}
      {judged?.verdict === "slight" && <BlindSpots pair={pair} isLinked={false} />}
      <p class="hint">
        {isOutdated.value ? "Press Learn to take in your last change." : describeArc(arc, pair, result.value)}
      </p>
    </div>
  );
}

/** @type {(arc: LearnedArc | undefined, pair: Arc, learned: LearnResult) => string} */
function describeArc(arc, pair, learned) {
  if (!arc) return `The network shown does not link ${pair.lag ? "A to B" : "these two"} directly${when(pair)}.`;
  const { reason, gain, direction } = arc;
  if (reason) {
    const caveat = direction === "data" ? " That assumes no hidden common cause." : "";
    return `${surenessInWords(arc, learned)} ${reason}${caveat}`;
  }
  const weight = `It ${gain < 0 ? "costs" : "adds"} ${decimal(Math.abs(gain), 1)} in data score.`;
  return `Found: ${asLearned(arc)}${later(arc)}. ${weight} ${DIRECTIONS[direction]}`;
}

/** @param {{ labels: Record<keyof Distribution, string>, states: (keyof Distribution)[], label: string, about?: string, p: Distribution, isExact?: boolean }} props */
function Shares({ labels, states, label, about, p, isExact }) {
  const spell = isExact ? percent : estimate;
  const figures = states.map((state) => `${labels[state]} ${spell(p[state])}`).join(", ");
  return (
    <>
      <span aria-hidden="true" title={about}>
        {label}
      </span>
      <div class="shares-bar" role="img" aria-label={`${label}: ${figures}`} title={figures}>
        {states.map((state) => (
          <span key={state} class={state} style={{ width: `${100 * p[state]}%` }}>
            {p[state] >= NAMED && `${labels[state]} `}
            {p[state] >= LABELLED && spell(p[state])}
          </span>
        ))}
      </div>
    </>
  );
}
