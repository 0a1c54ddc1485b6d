/** @import { Arc } from "../engine/protocol" */
import { arcOf, pairKey } from "./knowledge.js";

/** @typedef {Arc & { mark: "right" | "open" | "reversed" | "extra" | "missing", isOpen?: boolean }} ComparedArc */

/** A true link whose direction is left open claims nothing false. @param {ComparedArc} arc */
export const isMistake = ({ mark }) => mark !== "right" && mark !== "open";

/** The learned arcs, each compared with the true graph, and then the true arcs that they lack. @type {(learned: (Arc & { direction?: string })[], truth: Arc[]) => ComparedArc[]} */
export function compareWithTruth(learned, truth) {
  const trueParents = new Map(truth.map((arc) => [pairKey(arc), arc.from]));
  const linked = new Set(learned.map(pairKey));
  /** @type {(arc: Arc & { direction?: string }) => ComparedArc} */
  const judge = ({ direction, ...found }) => {
    const arc = arcOf(found);
    const isOpen = direction === "open";
    const parent = trueParents.get(pairKey(arc));
    if (parent === undefined) return { ...arc, mark: "extra", isOpen };
    if (isOpen) return { ...arc, mark: "open" };
    return { ...arc, mark: parent === arc.from ? "right" : "reversed" };
  };
  /** @type {ComparedArc[]} */
  const missing = truth.filter((arc) => !linked.has(pairKey(arc))).map((arc) => ({ ...arc, mark: "missing" }));
  return [...learned.map(judge), ...missing];
}
