// Forcing one variable, with nothing observed, is a question of the Effects tab too. What if shows that tab's answer, which adjusts more safely.
/** @import { EffectQuestion } from "../engine/protocol" */
/** @import { Basis } from "./answers.js" */
import { computed } from "@preact/signals";
import { basis, effectOf } from "./answers.js";
import { isOverTime } from "./course.js";
import { Job } from "./job.js";
import { answer, selectedName } from "./whatif.js";

/** What forcing does to the selected variable, if nothing else is set. A series shows its course instead. */
const wanted = computed(() => {
  const { conditions: [set, ...others] = [], network, posteriors = [] } = answer.value ?? {};
  const outcome = posteriors.find(({ name }) => name === selectedName.value)?.name;
  const isAsked = set?.mode === "intervene" && others.length === 0 && outcome && outcome !== set.variable;
  if (!isAsked || !network?.model.fitted || !basis.value || isOverTime.value) return undefined;
  return { basis: basis.value, question: { cause: set.variable, outcome, to: set.state } };
});

const estimating = new Job(
  "Estimating the effect",
  (/** @type {{ basis: Basis, question: EffectQuestion }} */ { basis, question }, options) =>
    effectOf(basis, question, options),
);

/** The question, with the reply once it has come. */
export const forcedEffect = computed(() => {
  const [asked, outcome] = [wanted.value, estimating.outcome.value];
  return asked && { question: asked.question, reply: outcome?.input === asked ? outcome.output : undefined };
});

/** Keeps the reply up to date, until the function it returns is called. */
export function followForcing() {
  const stop = wanted.subscribe((asked) => void (asked ? estimating.run(asked) : estimating.cancel()));
  return () => {
    stop();
    estimating.cancel();
  };
}
