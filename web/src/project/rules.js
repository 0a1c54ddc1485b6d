// A belief that gives some state no chance is a rule. One that clashes with others waits, softened, to be settled.
/** @import { Belief, Unsettled } from "../engine/protocol" */
/** @import { Project } from "./project.js" */
import { PAIR_STATES, rounded, sameDistribution, statesOf } from "./distribution.js";
import { findBelief } from "./knowledge.js";

/** What a softened rule leaves to the states that it ruled out, so that certain becomes very likely. */
const DOUBT = 0.05;

/** @type {(rule: Belief) => Belief} */
export function softened(rule) {
  const ruledOut = statesOf(rule).filter((state) => rule[state] === 0);
  const [forward, reverse, none] = PAIR_STATES.map((state) =>
    rounded(ruledOut.includes(state) ? DOUBT / ruledOut.length : rule[state] * (1 - DOUBT)),
  );
  return ruledOut.length > 0 ? { ...rule, forward, reverse, none } : rule;
}

/** The rules that still wait. Changing or removing the softened belief settles one too. @type {(project: Pick<Project, "knowledge" | "unsettled">) => Unsettled[]} */
export const waitingRules = ({ knowledge, unsettled = [] }) =>
  unsettled.filter(({ belief }) => {
    const held = findBelief(knowledge, belief);
    return held && held.kind === belief.kind && sameDistribution(held, softened(belief));
  });
