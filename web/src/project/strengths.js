/** @import { Distribution } from "./distribution.js" */
import { LIKELY, oneWay, rounded, sameDistribution, UNLIKELY } from "./distribution.js";

/**
 * A word for how probable "A causes B" is.
 * From one half up, `probability` is that of A → B, and the reverse and no link share the rest.
 * Below, the word doubts the link: the two directions share `probability`.
 * @typedef {{ word: string, probability: number, p: Distribution }} Strength
 */

/** @type {Strength[]} */
export const STRENGTHS = [
  { word: "certain", probability: 1, p: { forward: 1, reverse: 0, none: 0 } },
  { word: "very likely", probability: 0.95, p: { forward: 0.95, reverse: 0.025, none: 0.025 } },
  { word: "likely", probability: 0.8, p: LIKELY },
  { word: "possible", probability: 0.5, p: { forward: 0.5, reverse: 0.25, none: 0.25 } },
  { word: "unlikely", probability: 0.2, p: UNLIKELY },
  { word: "very unlikely", probability: 0.05, p: { forward: 0.025, reverse: 0.025, none: 0.95 } },
  { word: "never", probability: 0, p: { forward: 0, reverse: 0, none: 1 } },
];

/** With a lag there is one direction, which has all of `probability`. */
const LAGGED_STRENGTHS = STRENGTHS.map((strength) => ({ ...strength, p: oneWay(strength.probability) }));

/** @param {{ lag?: number }} link */
export const strengthsFor = ({ lag }) => (lag ? LAGGED_STRENGTHS : STRENGTHS);

/** The word for just these probabilities, if there is one. @param {Distribution & { lag?: number }} p */
export const strengthWordOf = (p) => strengthsFor(p).find((strength) => sameDistribution(strength.p, p))?.word;

/**
 * As strong a belief about a link with another lag. It keeps its word, or else the probability of its arrow.
 * @type {(p: Distribution & { lag?: number }, link: { lag?: number }) => Distribution}
 */
export function asStrongFor(p, link) {
  const worded = strengthsFor(link).find(({ word }) => word === strengthWordOf(p));
  const doubt = rounded((1 - p.forward) / 2);
  return worded?.p ?? (link.lag ? oneWay(p.forward) : { forward: p.forward, reverse: doubt, none: doubt });
}
