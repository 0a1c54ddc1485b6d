/** @import { CanvasEdge as Edge } from "../../canvas/types.js" */
/** @import { Arc, Belief, LearnedArc } from "../../engine/protocol" */
import { isConstraint } from "../../project/distribution.js";
import { beliefKey, facingForward, pairKey } from "../../project/knowledge.js";
import { arrow, percent } from "../../widgets/words.js";

/** @typedef {Edge & { belief?: Belief }} NetworkEdge `belief` runs the way the edge is drawn */

/** A gain in score at which an arc is drawn half as wide as it can be. */
const HALF_WIDTH_GAIN = 20;

/** @type {(arc: Arc & Partial<LearnedArc>) => NetworkEdge} */
export function learnedEdge({ from, to, gain = 0, direction }) {
  const isOpen = direction === "open";
  return {
    id: `learned${pairKey({ from, to })}`,
    from,
    to,
    head: isOpen ? "open" : "arrow",
    line: "solid",
    weight: Math.max(0, gain) / (Math.abs(gain) + HALF_WIDTH_GAIN),
    tone: "ink",
    title: `Found: ${arrow({ from, to })}${isOpen ? ", direction open" : ""}`,
  };
}

/** What a belief claims, by its likeliest state. @param {Belief} belief */
function claimOf({ from, to, forward, reverse, none }) {
  if (none >= forward + reverse) return { head: "bar", p: none, text: `no link between ${from} and ${to}` };
  if (forward === reverse) return { head: "both", p: forward + reverse, text: `${from} ↔ ${to}` };
  return { head: "arrow", p: forward, text: arrow({ from, to }) };
}

/** @type {(held: Belief, isLabelled: boolean) => NetworkEdge} */
export function beliefEdge(held, isLabelled) {
  const belief = facingForward(held);
  const { head, p, text } = claimOf(belief);
  const certainty = head === "bar" ? "never" : "must";
  const label = p === 1 ? certainty : percent(p);
  return {
    id: `belief${beliefKey(belief)}`,
    from: belief.from,
    to: belief.to,
    head: /** @type {Edge["head"]} */ (head),
    line: isConstraint(belief) && p === 1 ? "solid" : "dashed",
    weight: p / 2,
    tone: "expert-0",
    label: isLabelled ? label : undefined,
    title: `Belief: ${text}, ${percent(p)}`,
    editable: true,
    belief,
  };
}

/** An arc that was refused, shown for as long as the refusal is. @type {(arc: Arc) => NetworkEdge} */
export const refusedEdge = (arc) => ({
  ...arc,
  id: `refused${pairKey(arc)}`,
  head: "arrow",
  line: "dotted",
  weight: 0.4,
  tone: "bad",
  title: `Refused: ${arrow(arc)}`,
});
