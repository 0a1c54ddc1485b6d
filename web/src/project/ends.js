// "Nothing causes this" and "this causes nothing" are held as one rule for each other variable, and shown as one statement.
// In a series they hold within a step, and leave beliefs with a lag alone.
/** @import { Arc, Belief, JudgedBelief, Knowledge } from "../engine/protocol" */
import { groups } from "../base/groups.js";
import { onlyForward, rounded, sameDistribution } from "./distribution.js";
import { beliefKey, findBelief, orientedFrom, withBeliefs, withoutBelief } from "./knowledge.js";

/**
 * An expert's word that a variable has no cause (a root) or no effect (a leaf).
 * @typedef {{ name: string, side: "root" | "leaf", expert?: string }} End
 */

/** @type {End["side"][]} */
export const SIDES = ["root", "leaf"];

/** Rules out the reverse, and says no more. */
const BARE = onlyForward();

/** The way that an end lets a link with another variable run. @type {(end: End, other: string) => Arc & { expert?: string }} */
const allowed = ({ name, side, expert }, other) =>
  side === "root" ? { from: name, to: other, expert } : { from: other, to: name, expert };

/** @type {(end: End, names: string[]) => ReturnType<typeof allowed>[]} */
const pairsOf = (end, names) => names.filter((other) => other !== end.name).map((other) => allowed(end, other));

/** @param {Belief} belief */
const isPlain = ({ kind, sign, note }) => kind !== "path" && !sign && !note;

/** @param {Belief} belief */
const isBare = (belief) =>
  isPlain(belief) && [belief.from, belief.to].some((from) => sameDistribution(orientedFrom(from, belief), BARE));

/** @type {(end: End, belief: Arc & { expert?: string }) => boolean} */
export const concerns = ({ name, expert = "" }, belief) =>
  !belief.lag && (belief.expert ?? "") === expert && (belief.from === name || belief.to === name);

/** Whether the expert's beliefs amount to an end. @type {(knowledge: Knowledge, end: End, names: string[]) => boolean} */
export const holds = (knowledge, end, names) =>
  pairsOf(end, names).every((pair) => findBelief(knowledge, pair)?.reverse === 0);

/**
 * The ends that hold by some bare rule. Musts and Nevers that happen to amount to one stay what they are.
 * @type {(knowledge: Knowledge, names: string[]) => End[]}
 */
export function endsIn({ beliefs }, names) {
  if (names.length < 3) return [];
  const claims = beliefs
    .filter(({ lag }) => !lag)
    .flatMap((belief) => [orientedFrom(belief.from, belief), orientedFrom(belief.to, belief)])
    .filter(({ reverse }) => reverse === 0)
    .flatMap((belief) =>
      SIDES.map((side) => ({
        end: { name: side === "root" ? belief.from : belief.to, side, expert: belief.expert || undefined },
        belief,
      })),
    );
  return groups(claims, ({ end }) => JSON.stringify(end))
    .filter((rules) => rules.length === names.length - 1 && rules.some(({ belief }) => isBare(belief)))
    .map(([{ end }]) => end);
}

/** Whether a belief says only what the ends do. @type {(belief: Belief, ends: End[]) => boolean} */
export function isImplied(belief, ends) {
  const [first, ...others] = ends.filter((end) => concerns(end, belief));
  if (!first) return false;
  const isBetweenLikeEnds = others.some(({ side }) => side === first.side);
  return isBare(belief) || (isBetweenLikeEnds && isPlain(belief));
}

/** The belief, with the chance of the direction that an end rules out given to no link. @type {(belief: Belief, end: End) => Belief} */
export function within(belief, end) {
  const { from } = allowed(end, belief.from === end.name ? belief.to : belief.from);
  const turned = orientedFrom(from, belief);
  // An even chance would pass for a bare rule, so there the two states that remain keep their odds.
  const forward = turned.forward === BARE.forward ? rounded(turned.forward / (1 - turned.reverse)) : turned.forward;
  return orientedFrom(belief.from, { ...turned, forward, reverse: 0, none: rounded(1 - forward) });
}

/** Whether a belief favours the direction that an end rules out. @type {(belief: Belief, end: End) => boolean} */
export function defies(belief, end) {
  const { forward, reverse, none } = orientedFrom(end.name, belief);
  return end.side === "root" ? reverse > Math.max(forward, none) : forward > Math.max(reverse, none);
}

/** The least that the ends say of a pair, if they say anything. @type {(id: Arc & { expert?: string }, ends: End[]) => Belief | undefined} */
export function impliedBy(id, ends) {
  const [first, ...others] = ends.filter((end) => concerns(end, id));
  return first && others.reduce(within, { ...allowed(first, id.from === first.name ? id.to : id.from), ...BARE });
}

/** @type {(knowledge: Knowledge, end: End, names: string[]) => Knowledge} */
export function withEnd(knowledge, end, names) {
  const held = new Map(knowledge.beliefs.map((belief) => [beliefKey(belief), belief]));
  const rules = pairsOf(end, names).map((pair) => within(held.get(beliefKey(pair)) ?? { ...pair, ...BARE }, end));
  return withBeliefs(knowledge, rules);
}

/**
 * Takes an end back. Other ends keep their rules, unless they leave it nothing to give up.
 * @type {(knowledge: Knowledge, end: End, names: string[]) => Knowledge}
 */
export function withoutEnd(knowledge, end, names) {
  const ends = endsIn(knowledge, names);
  /** @param {End[]} staying */
  const lifted = (staying) =>
    pairsOf(end, names).reduce((known, pair) => {
      const belief = findBelief(known, pair);
      if (!belief) return known;
      if (isImplied(belief, ends)) {
        const rest = impliedBy(pair, staying);
        return rest ? withBeliefs(known, [rest]) : withoutBelief(known, pair);
      }
      const reverse = Math.min(belief.forward, belief.none / 2);
      const reopened = { ...belief, reverse, none: rounded(belief.none - reverse) };
      return withBeliefs(known, [staying.filter((other) => concerns(other, pair)).reduce(within, reopened)]);
    }, knowledge);
  const sparing = lifted(ends.filter(({ name, side }) => name !== end.name || side !== end.side));
  return holds(sparing, end, names) ? lifted([]) : sparing;
}

/**
 * An end is contradicted if any rule that spells it out is, and supported only if all are.
 * @type {(end: End, ends: End[], beliefs: Belief[], judge: (belief: Belief) => JudgedBelief | undefined) => JudgedBelief["verdict"] | undefined}
 */
export function verdictOnEnd(end, ends, beliefs, judge) {
  const rules = beliefs.filter((belief) => concerns(end, belief) && isImplied(belief, ends));
  const verdicts = rules.map((rule) => judge(rule)?.verdict);
  if (verdicts.includes(undefined)) return undefined;
  if (verdicts.includes("contradicted")) return "contradicted";
  return verdicts.every((verdict) => verdict === "supported") ? "supported" : "undecided";
}
