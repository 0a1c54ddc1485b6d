/** @import { CanvasEdge as Edge } from "../../canvas/types.js" */
/** @import { Belief } from "../../engine/protocol" */
/** @import { ComparedArc } from "../../project/truth.js" */

import { arrow, link } from "../../base/words.js";
import { inLikelierDirection, pairKey } from "../../project/knowledge.js";

/** How much likelier than its reverse a direction must be for a belief to claim it, as in the engine's verdicts. */
const LEANING = 1.5;

/**
 * What a belief claims, by its likeliest state. One that asserts neither a link nor its absence denies a direction.
 * @type {(belief: Belief) => { head: Edge["head"], p: number, text: string, isOneWay?: boolean }}
 */
export function claimOf(belief) {
  const { from, to, forward, reverse, none } = inLikelierDirection(belief);
  if (forward <= none && none <= forward + reverse && forward >= LEANING * reverse) {
    return { head: "arrow", p: 1 - reverse, text: `not ${arrow({ from: to, to: from })}`, isOneWay: true };
  }
  if (none >= forward + reverse) return { head: "bar", p: none, text: `no link between ${from} and ${to}` };
  if (forward === reverse) return { head: "open", p: forward + reverse, text: link({ from, to }) };
  return { head: "arrow", p: forward, text: arrow({ from, to }) };
}

/** @satisfies {Record<ComparedArc["mark"], Pick<Edge, "tone" | "head" | "line" | "label">>} */
export const MARKS = {
  right: { tone: "good", head: "arrow", line: "solid" },
  reversed: { tone: "warn", head: "arrow", line: "solid", label: "reversed" },
  extra: { tone: "bad", head: "arrow", line: "solid", label: "extra" },
  missing: { tone: "muted", head: "arrow", line: "dashed" },
  open: { tone: "good", head: "open", line: "solid" },
};

/** @type {(arc: ComparedArc) => Edge} */
export const comparedEdge = ({ mark, isOpen, ...arc }) => ({
  ...arc,
  ...MARKS[mark],
  ...(isOpen && { head: "open" }),
  id: `marked${pairKey(arc)}`,
  weight: 0.4,
  title: mark === "open" ? `${link(arc)}: right, with the direction open` : `${arrow(arc)}: ${mark}`,
});
