/** @import { Arc } from "../engine/protocol" */
import { pairKey } from "./knowledge.js";

/** @typedef {Arc & { mark: "right" | "reversed" | "extra" | "missing" }} Marked */

/** The learned arcs, each held against the true graph, and then the true arcs that they lack. @type {(learned: Arc[], truth: Arc[]) => Marked[]} */
export function marked(learned, truth) {
  const trueParents = new Map(truth.map((arc) => [pairKey(arc), arc.from]));
  const linked = new Set(learned.map(pairKey));
  /** @type {(arc: Arc) => Marked} */
  const judge = ({ from, to }) => {
    const parent = trueParents.get(pairKey({ from, to }));
    if (parent === undefined) return { from, to, mark: "extra" };
    return { from, to, mark: parent === from ? "right" : "reversed" };
  };
  /** @type {Marked[]} */
  const missing = truth.filter((arc) => !linked.has(pairKey(arc))).map((arc) => ({ ...arc, mark: "missing" }));
  return [...learned.map(judge), ...missing];
}
