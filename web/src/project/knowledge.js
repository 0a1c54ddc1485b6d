/** @import { Arc, Belief, Knowledge } from "../engine/protocol" */
import { reversed } from "./distribution.js";

/**
 * What tells one belief from another: a pair, in either order, and who speaks.
 * @typedef {Arc & { expert?: string }} Subject
 */

/** The same for both directions of a pair. @param {Arc} arc */
export const pairKey = ({ from, to }) => JSON.stringify([from, to].sort());

/** @param {Subject} subject */
export const beliefKey = (subject) => pairKey(subject) + (subject.expert ?? "");

/** The same belief, told from the other end. @type {(belief: Belief) => Belief} */
const turned = (belief) => ({ ...belief, ...reversed(belief), from: belief.to, to: belief.from });

/** @type {(from: string, belief: Belief) => Belief} */
export const toldFrom = (from, belief) => (belief.from === from ? belief : turned(belief));

/** The same belief, told in its likelier direction. @param {Belief} belief */
export const facingForward = (belief) => (belief.reverse > belief.forward ? turned(belief) : belief);

/**
 * The belief about a pair, told in the direction asked for.
 * @param {Knowledge} knowledge
 * @param {Subject} subject
 */
export function findBelief(knowledge, subject) {
  const belief = knowledge.beliefs.find((other) => beliefKey(other) === beliefKey(subject));
  return belief && toldFrom(subject.from, belief);
}

/**
 * Adds beliefs. One on a subject that has a belief takes that one's place.
 * @type {(knowledge: Knowledge, beliefs: Belief[]) => Knowledge}
 */
export function withBeliefs(knowledge, beliefs) {
  const bySubject = new Map([...knowledge.beliefs, ...beliefs].map((belief) => [beliefKey(belief), belief]));
  return { ...knowledge, beliefs: [...bySubject.values()] };
}

/** @type {(knowledge: Knowledge, subject: Subject) => Knowledge} */
export function withoutBelief(knowledge, subject) {
  return { ...knowledge, beliefs: knowledge.beliefs.filter((belief) => beliefKey(belief) !== beliefKey(subject)) };
}

/** A variable's tier counted from 0, or −1. @type {(knowledge: Knowledge, name: string) => number} */
export const tierOf = (knowledge, name) => knowledge.tiers.findIndex((members) => members.includes(name));

/** Puts a variable in one tier, or with −1 in none. @type {(knowledge: Knowledge, name: string, tier: number) => Knowledge} */
export function withTier(knowledge, name, tier) {
  if (tier === tierOf(knowledge, name)) return knowledge;
  const tiers = knowledge.tiers.map((members, index) =>
    index === tier ? [...members, name] : members.filter((member) => member !== name),
  );
  return { ...knowledge, tiers };
}
