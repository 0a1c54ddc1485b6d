/** @import { Arc, Belief, Knowledge } from "../engine/protocol" */
import { oneWay, PAIR_STATES, reversed } from "./distribution.js";

/**
 * Identifies a belief: a pair, in either order, or an arc with its lag, and the expert who holds it.
 * @typedef {Arc & { expert?: string }} BeliefId
 */

/** A key that is the same for both directions of a pair within a step. With a lag, each direction and each lag has its own. @param {Arc} arc */
export const pairKey = ({ from, to, lag }) => JSON.stringify(lag ? [from, to, lag] : [from, to].sort());

/** Just the ends and the lag, which is absent within a step. @type {(arc: Arc) => Arc} */
export const arcOf = ({ from, to, lag }) => (lag ? { from, to, lag } : { from, to });

/** The two variables, whatever the lag. @type {(arc: Arc) => Arc} */
export const withinStep = ({ from, to }) => ({ from, to });

/** @param {BeliefId} id */
export const beliefKey = (id) => pairKey(id) + (id.expert ?? "");

/** The same belief, with `from` and `to` swapped. @type {(belief: Belief) => Belief} */
const flipped = (belief) => ({ ...belief, ...reversed(belief), from: belief.to, to: belief.from });

/** A belief with a lag always runs from the past, and stays as it is. @type {(from: string, belief: Belief) => Belief} */
export const orientedFrom = (from, belief) => (belief.from === from || belief.lag ? belief : flipped(belief));

/** The same belief, oriented so that `forward` is at least `reverse`. With a lag, `reverse` counts as no link. @type {(belief: Belief) => Belief} */
export function inLikelierDirection(belief) {
  if (belief.lag) return { ...belief, ...oneWay(belief.forward) };
  return belief.reverse > belief.forward ? flipped(belief) : belief;
}

/** Whether a belief is about any chain of arcs between its ends. @param {Belief} belief */
export const isPath = (belief) => belief.kind === "path";

/** Whether a belief leaves the arc of a pair only one state. @type {(knowledge: Knowledge, pair: Arc) => boolean} */
export const isFixed = ({ beliefs }, pair) =>
  beliefs.some(
    (belief) =>
      pairKey(belief) === pairKey(pair) &&
      (isPath(belief) ? belief.none === 1 : PAIR_STATES.some((state) => belief[state] === 1)),
  );

/**
 * The belief about a pair, oriented as `id` is.
 * @param {Knowledge} knowledge
 * @param {BeliefId} id
 */
export function findBelief(knowledge, id) {
  const belief = knowledge.beliefs.find((other) => beliefKey(other) === beliefKey(id));
  return belief && orientedFrom(id.from, belief);
}

/**
 * Adds beliefs. Each replaces any that its expert holds about the same pair.
 * @type {(knowledge: Knowledge, beliefs: Belief[]) => Knowledge}
 */
export function withBeliefs(knowledge, beliefs) {
  if (beliefs.length === 0) return knowledge;
  const bySubject = new Map([...knowledge.beliefs, ...beliefs].map((belief) => [beliefKey(belief), belief]));
  return { ...knowledge, beliefs: [...bySubject.values()] };
}

/** @type {(knowledge: Knowledge, id: BeliefId) => Knowledge} */
export function withoutBelief(knowledge, id) {
  return { ...knowledge, beliefs: knowledge.beliefs.filter((belief) => beliefKey(belief) !== beliefKey(id)) };
}

/**
 * Says that just these pairs may share an unmeasured cause. With none the field is left out, as in older projects.
 * @type {(knowledge: Knowledge, pairs: Arc[]) => Knowledge}
 */
export function withOnlyConfounded({ confounded, ...rest }, pairs) {
  const distinct = new Map(pairs.map(({ from, to }) => [pairKey({ from, to }), { from, to }]));
  return { ...rest, ...(distinct.size > 0 && { confounded: [...distinct.values()] }) };
}

/**
 * Says that just these variables decided which rows are in the table. With none the field is left out.
 * @type {(knowledge: Knowledge, names: string[]) => Knowledge}
 */
export const withOnlySelectedBy = ({ selectedBy, ...rest }, names) =>
  names.length > 0 ? { ...rest, selectedBy: [...new Set(names)] } : rest;

/**
 * Adds what the table does not show: unmeasured causes, and how its rows were selected.
 * @type {(knowledge: Knowledge, unseen: Pick<Knowledge, "confounded" | "selectedBy">) => Knowledge}
 */
export function withUnseen(knowledge, { confounded = [], selectedBy = [] }) {
  const withPairs = withOnlyConfounded(knowledge, [...(knowledge.confounded ?? []), ...confounded]);
  return withOnlySelectedBy(withPairs, [...(knowledge.selectedBy ?? []), ...selectedBy]);
}

/** A variable's tier counted from 0, or −1. @type {(knowledge: Knowledge, name: string) => number} */
export const tierOf = (knowledge, name) => knowledge.tiers.findIndex((members) => members.includes(name));

/** The variables that are in no tier. @type {(knowledge: Knowledge, names: string[]) => string[]} */
export const unplaced = (knowledge, names) => names.filter((name) => tierOf(knowledge, name) < 0);

/** Tiers rule an arrow out only if two of them have members. @param {Knowledge} knowledge */
export const tiersConstrain = ({ tiers }) => tiers.filter((members) => members.length > 0).length > 1;

/** Puts a variable in one tier, or with −1 in none. @type {(knowledge: Knowledge, name: string, tier: number) => Knowledge} */
export function withTier(knowledge, name, tier) {
  if (tier === tierOf(knowledge, name)) return knowledge;
  const tiers = knowledge.tiers.map((members, index) =>
    index === tier ? [...members, name] : members.filter((member) => member !== name),
  );
  return { ...knowledge, tiers };
}

/**
 * Gives a variable a tier of its own, after some variables and before others. Its tier splits around it. Variables that had
 * no tier join the neighbouring ones where they can, since sharing a tier rules nothing out.
 * @type {(knowledge: Knowledge, name: string, earlier: string[], later: string[]) => Knowledge}
 */
export function withTiersAround(knowledge, name, earlier, later) {
  const own = tierOf(knowledge, name);
  const at = own >= 0 ? own : Math.max(0, ...earlier.map((other) => tierOf(knowledge, other)));
  const peers = (knowledge.tiers[at] ?? []).filter((peer) => peer !== name);
  const isFilled = (/** @type {string[]} */ members) => members.length > 0;
  const above = [...knowledge.tiers.slice(0, at), peers.filter((peer) => earlier.includes(peer))].filter(isFilled);
  const below = [peers.filter((peer) => !earlier.includes(peer)), ...knowledge.tiers.slice(at + 1)].filter(isFilled);
  const tiers = [
    ...above.slice(0, -1),
    [...(above.at(-1) ?? []), ...unplaced(knowledge, earlier)],
    [name],
    [...(below[0] ?? []), ...unplaced(knowledge, later)],
    ...below.slice(1),
  ];
  return { ...knowledge, tiers: tiers.filter(isFilled) };
}
