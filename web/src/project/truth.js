/** @import { Arc } from "../engine/protocol" */
import { pairKey } from "./knowledge.js";

/** @typedef {Arc & { mark: "right" | "reversed" | "extra" | "missing" }} ComparedArc */

/** The learned arcs, each compared with the true graph, and then the true arcs that they lack. @type {(learned: Arc[], truth: Arc[]) => ComparedArc[]} */
export function compareWithTruth(learned, truth) {
  const trueParents = new Map(truth.map((arc) => [pairKey(arc), arc.from]));
  const linked = new Set(learned.map(pairKey));
  /** @type {(arc: Arc) => ComparedArc} */
  const judge = ({ from, to }) => {
    const parent = trueParents.get(pairKey({ from, to }));
    if (parent === undefined) return { from, to, mark: "extra" };
    return { from, to, mark: parent === from ? "right" : "reversed" };
  };
  /** @type {ComparedArc[]} */
  const missing = truth.filter((arc) => !linked.has(pairKey(arc))).map((arc) => ({ ...arc, mark: "missing" }));
  return [...learned.map(judge), ...missing];
}
