// Rules from files that clash with the tiers or with other rules, and the ways to settle them.
/** @import { Belief, Clash, ClashRequest, Knowledge, Unsettled } from "../engine/protocol" */
import { computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { isConstraint } from "../project/distribution.js";
import { beliefKey, findBelief, withBeliefs, withoutBelief } from "../project/knowledge.js";
import { softened, waitingRules } from "../project/rules.js";
import { project } from "./history.js";
import { Job } from "./job.js";
import { editKnowledge, knowledge } from "./knowledge.js";
import { names } from "./view.js";

/**
 * Adds beliefs to consistent knowledge. Each rule that cannot hold beside what is there by then is softened.
 * @type {(known: Knowledge, beliefs: Belief[]) => Promise<{ all: Knowledge, clashing: Belief[] }>}
 */
export async function admitted(known, beliefs) {
  const variables = names.value;
  const whole = withBeliefs(known, beliefs);
  const isConsistent = await call("check", { variables, knowledge: whole }).then(Boolean, () => false);
  if (isConsistent) return { all: whole, clashing: [] };
  let all = withBeliefs(known, beliefs.map(softened));
  const clashing = [];
  for (const rule of beliefs.filter(isConstraint)) {
    const [{ tiers, rivals }] = (await call("clashes", { variables, knowledge: all, beliefs: [rule] })).each;
    if (tiers || rivals) clashing.push(rule);
    else all = withBeliefs(all, [rule]);
  }
  return { all, clashing };
}

const saved = computed(() => project.value.unsettled);
const waiting = computed(() => waitingRules({ knowledge: knowledge.value, unsettled: saved.value }));

const judging = new Job(
  "Checking",
  (/** @type {ClashRequest & { rules: Unsettled[] }} */ { rules, ...request }, options) =>
    call("clashes", request, options),
);

/** The rules that wait, each with what stood against it when that was last worked out. */
export const clashes = computed(() => {
  const { input, output } = judging.outcome.value ?? {};
  return waiting.value.map((rule) => ({ rule, clash: output?.each[input?.rules.indexOf(rule) ?? -1] }));
});

export function judgeClashes() {
  effect(() => {
    const rules = waiting.value;
    const request = { variables: names.value, knowledge: knowledge.value, beliefs: rules.map(({ belief }) => belief) };
    if (rules.length > 0) untracked(() => judging.run({ ...request, rules }));
  });
}

/** @type {(rule: Unsettled, edit: (known: Knowledge) => Knowledge) => Promise<boolean>} */
const settle = ({ belief }, edit) =>
  editKnowledge("settling the clash", edit, {
    alongside: () => ({ unsettled: saved.value?.filter((other) => beliefKey(other.belief) !== beliefKey(belief)) }),
  });

/** @param {Unsettled} rule */
export const keepSoftened = (rule) => settle(rule, (known) => known);

/** @param {Unsettled} rule */
export const leaveOut = (rule) => settle(rule, (known) => withoutBelief(known, rule.belief));

/** Makes it the rule that it was, and softens its rivals. @type {(rule: Unsettled, clash: Clash) => Promise<boolean>} */
export const uphold = (rule, { rivals = [] }) =>
  settle(rule, (known) => {
    const { forward, reverse, none } = rule.belief;
    const yielding = rivals.flatMap((rival) => findBelief(known, rival) ?? []).map(softened);
    return withBeliefs(known, [
      ...yielding,
      { ...(findBelief(known, rule.belief) ?? rule.belief), forward, reverse, none },
    ]);
  });
