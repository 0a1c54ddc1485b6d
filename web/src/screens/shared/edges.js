/** @import { CanvasEdge as Edge } from "../../canvas/types.js" */
/** @import { Arc, LearnedArc, LikelyArc } from "../../engine/protocol" */
import { link, sureness } from "../../base/words.js";
import { pairKey } from "../../project/knowledge.js";
import { timedArrow, withDelay } from "./later.js";

/** A gain in score at which an arc is drawn half as wide as it can be. */
const HALF_WIDTH_GAIN = 20;

/** A graph of more arcs than this is drawn in thinner lines. */
const SPARSE_ARCS = 20;

/** @type {(arcs: (Arc & Partial<LearnedArc>)[], inGraph?: number) => Edge[]} */
export function learnedEdges(arcs, inGraph = arcs.length) {
  const boldness = Math.min(1, Math.sqrt(SPARSE_ARCS / inGraph));
  return arcs.map(({ from, to, lag, gain = 0, direction, probability, required, source }) => {
    const confidence = probability ? probability ** 3 : Math.max(0, gain) / (Math.abs(gain) + HALF_WIDTH_GAIN);
    const [isOpen, isTossUp] = [direction === "open", source === "toss-up"];
    const facts = [
      isOpen ? `${link({ from, to })}, direction open` : timedArrow({ from, to, lag }),
      probability && `${lag ? "It" : "A link, either way,"} is ${sureness({ probability, required })} sure`,
    ];
    return withDelay({
      id: `learned${pairKey({ from, to, lag })}`,
      from,
      to,
      lag,
      head: isOpen ? "open" : "arrow",
      line: isTossUp ? "dotted" : "solid",
      weight: boldness * confidence + (isTossUp ? 0.3 : 0),
      tone: "ink",
      meaning: isTossUp ? "Toss-up" : "Found (wider is surer)",
      title: `${isTossUp ? "Toss-up" : "Found"}: ${facts.filter(Boolean).join(" · ")}`,
    });
  });
}

/**
 * Each has the ID, and about the width, of the learned line that will take its place. It states no figure.
 * @type {(arcs: (Arc & Partial<LikelyArc>)[], inGraph: number) => Edge[]}
 */
export const provisionalEdges = (arcs, inGraph) =>
  learnedEdges(arcs, inGraph).map((edge, i) => ({
    ...edge,
    head: arcs[i].oriented ? "arrow" : "open",
    tone: "muted",
    isProvisional: true,
    meaning: "Provisional",
    title: `Provisional: ${arcs[i].oriented ? timedArrow(arcs[i]) : link(arcs[i])}`,
  }));

/** An arc that was refused, shown for as long as the refusal is. @type {(arc: Arc) => Edge} */
export const refusedEdge = (arc) =>
  withDelay({
    ...arc,
    id: `refused${pairKey(arc)}`,
    head: "arrow",
    line: "dotted",
    weight: 0.4,
    tone: "bad",
    title: `Refused: ${timedArrow(arc)}`,
  });
