/** @import { Distribution } from "./distribution.js" */
import { LIKELY, sameDistribution, UNLIKELY } from "./distribution.js";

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

/** The word for just these probabilities, if there is one. @param {Distribution} p */
export const strengthWordOf = (p) => STRENGTHS.find((strength) => sameDistribution(strength.p, p))?.word;
