/** @import { Answer, Condition } from "../../state/whatif.js" */
import { X } from "lucide-preact";
import { decimal, equation } from "../../base/words.js";
import { isOverTime } from "../../state/course.js";
import { bound, intervals, lacksIntervals } from "../../state/intervals.js";
import { result } from "../../state/learning.js";
import {
  answer,
  cautions,
  clearConditions,
  conditions,
  mode,
  retract,
  selected,
  unapplied,
  withdraw,
} from "../../state/whatif.js";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";

export const MODES = /** @type {const} */ ({
  observe: { mark: "seen", tone: "accent", help: "Click a state to say that you saw it, and again to take it back." },
  intervene: {
    mark: "do",
    tone: "warn",
    help: "Click a state to force it. The arrows into it are cut, so only its effects change.",
  },
});

/** What is set, and how far the answer can be relied on. */
export function Scenario() {
  const [set, shown] = [conditions.value, answer.value];
  const hasNumbers = shown?.posteriors.some(({ number }) => number);
  const clear = set.length + unapplied.value.length > 0 && (
    <Button look="quiet" onClick={clearConditions}>
      Clear
    </Button>
  );
  return (
    <Section title="What if…" tools={clear}>
      {!set.some((condition) => condition.mode === mode.value) && (
        <p class="hint">
          {MODES[mode.value].help}
          {hasNumbers && " For a number, click its card and type a value."}
        </p>
      )}
      <Conditions label="What is set" set={set} onRetract={retract} />
      {unapplied.value.length > 0 && (
        <div class="callout warn stack">
          <p>Not applied, as the network now rules this out. Retract what no longer holds, or change the network.</p>
          <Conditions label="Not applied" set={unapplied.value} onRetract={withdraw} />
        </div>
      )}
      {shown?.conditions.some((condition) => condition.mode === "observe") && !shown.observesValue && (
        <dl class="figures">
          <dt>Chance of seeing this (probability of the evidence)</dt>
          <dd>{chance(shown)}</dd>
        </dl>
      )}
      {cautions.value.map((text) => (
        <p key={text} class="callout warn" role="status">
          {text}
        </p>
      ))}
      {shown?.approximation && !shown.intervals && (
        <p class="callout" role="status">
          {shown.approximation.text}
        </p>
      )}
      {shown?.scope && (
        <p class="hint">
          {shown.scope}{" "}
          {isOverTime.value && set.length > 0 && !selected.value && "Select a variable to follow it over time."}
        </p>
      )}
      {hasNumbers && !isOverTime.value && set.length === 1 && set[0].mode === "intervene" && !selected.value && (
        <p class="hint">Select another variable for the size of the effect on it, as the Effects tab gives it.</p>
      )}
      <Doubt />
    </Section>
  );
}

/** @param {{ label: string, set: Condition[], onRetract: (variable: string) => void }} props */
const Conditions = ({ label, set, onRetract }) =>
  set.length > 0 && (
    <ul class="conditions" aria-label={label}>
      {set.map(({ variable, state, mode }) => (
        <li key={variable}>
          <b style={{ color: `var(--${MODES[mode].tone})` }}>{MODES[mode].mark}</b>
          <span>{equation(variable, state)}</span>
          <IconButton icon={X} label={`Retract ${variable}`} onClick={() => onRetract(variable)} />
        </li>
      ))}
    </ul>
  );

/** What the intervals cover, and whether the network on show keeps within them. */
function Doubt() {
  const { text, disagreement } = intervals.value ?? {};
  const isUnsettled = answer.value?.network.model.fitted && result.value?.convergence?.settled === false;
  return (
    <>
      {isUnsettled && (
        <p class="callout warn" role="status">
          Learning has not settled, so this network and its answers may change with the seed. Run longer is on the
          Network tab.
        </p>
      )}
      {disagreement && (
        <p class="callout warn" role="status">
          {disagreement} For the size of an effect, use the Effects tab.
        </p>
      )}
      {text && (
        <p class="hint">
          {text} {answer.value?.intervals && conditions.value.length > 0 && answer.value.approximation?.text}
        </p>
      )}
      {lacksIntervals.value && <Button onClick={bound}>Find the intervals</Button>}
    </>
  );
}

/** A tiny probability is written from its logarithm, which does not round to zero. @param {Answer} answer */
function chance({ evidenceProbability: p, logEvidenceProbability }) {
  if (p >= 1e-5) return p.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });
  const power = logEvidenceProbability / Math.LN10;
  const exponent = Math.floor(power);
  return (
    <>
      {decimal(10 ** (power - exponent), 1)}×10<sup>{decimal(exponent)}</sup>
    </>
  );
}
