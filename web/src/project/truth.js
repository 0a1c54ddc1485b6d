/** @import { Arc } from "../engine/protocol" */
import { pairKey } from "./knowledge.js";

/** @typedef {Arc & { mark: "right" | "open" | "reversed" | "extra" | "missing", isOpen?: boolean }} ComparedArc */

/** A true link whose direction is left open claims nothing false. @param {ComparedArc} arc */
export const isMistake = ({ mark }) => mark !== "right" && mark !== "open";

/** The learned arcs, each compared with the true graph, and then the true arcs that they lack. @type {(learned: (Arc & { direction?: string })[], truth: Arc[]) => ComparedArc[]} */
export function compareWithTruth(learned, truth) {
  const trueParents = new Map(truth.map((arc) => [pairKey(arc), arc.from]));
  const linked = new Set(learned.map(pairKey));
  /** @type {(arc: Arc & { direction?: string }) => ComparedArc} */
  const judge = ({ from, to, direction }) => {
    const isOpen = direction === "open";
    const parent = trueParents.get(pairKey({ from, to }));
    if (parent === undefined) return { from, to, mark: "extra", isOpen };
    if (isOpen) return { from, to, mark: "open" };
    return { from, to, mark: parent === from ? "right" : "reversed" };
  };
  /** @type {ComparedArc[]} */
  const missing = truth.filter((arc) => !linked.has(pairKey(arc))).map((arc) => ({ ...arc, mark: "missing" }));
  return [...learned.map(judge), ...missing];
}
