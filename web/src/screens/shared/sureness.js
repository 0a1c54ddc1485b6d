// How sure a learned link is, and how sure its direction. The two are different numbers.
/** @import { LearnedArc, LearnResult } from "../../engine/protocol" */
import { arrow, estimate, percent, sureness } from "../../base/words.js";
import { isFixed, pairKey } from "../../project/knowledge.js";
import { timedArrow } from "./later.js";

/** The probability of the arrow as it is drawn. An open link has none. @type {(arc: LearnedArc, result: LearnResult) => string | undefined} */
export function arrowSureness(arc, { pairs, beliefs = [] }) {
  const pair = arc.direction === "open" ? undefined : pairs?.find((other) => pairKey(other) === pairKey(arc));
  if (!pair) return undefined;
  const spell = isFixed({ beliefs, tiers: [] }, arc) ? percent : estimate;
  return spell(pair.from === arc.from ? pair.forward : pair.reverse);
}

/** Both in a sentence, for the search that averages. @type {(arc: LearnedArc, result: LearnResult) => string} */
export function surenessInWords(arc, result) {
  const directed = arrowSureness(arc, result);
  if (arc.lag) return `${timedArrow(arc)}, is ${sureness(arc)} sure.`;
  if (!directed) return `The link is ${sureness(arc)} sure.`;
  return `${arrow(arc)} is ${directed} sure; a link either way is ${sureness(arc)}.`;
}
