/** @import { TraceMove, TraceStep } from "../../../engine/protocol" */
import { arrow, counted, decimal } from "../../../base/words.js";

/** A difference in score below this is rounding error. */
const TIE = 1e-9;

/** A change in score, which is never rounded away. @param {number} change */
export function signed(change) {
  const size = Math.abs(change);
  return size < TIE ? "0" : `${change > 0 ? "+" : "−"}${points(size)}`;
}

/** @param {number} size */
export const points = (size) => (size < 0.005 ? "<0.01" : decimal(size, size < 1 ? 2 : 1));

/** @param {number} change */
export const trend = (change) => (Math.abs(change) < TIE ? "level" : change > 0 ? "up" : "down");

const VERBS = { add: "Add", delete: "Delete", reverse: "Reverse" };

/** @param {TraceMove} move */
export const moveName = (move) => `${VERBS[move.operation]} ${arrow(move)}`;

/** @type {(term: string, change: number) => string} */
const describeChange = (term, change) =>
  ({
    level: `${term} stays level`,
    up: `${term} rises by ${points(change)}`,
    down: `${term} falls by ${points(-change)}`,
  })[trend(change)];

/**
 * A step in plain words: what was done, and what came of it.
 * @param {TraceStep} step
 * @param {TraceStep | undefined} next
 * @returns {{ deed: string, outcome: string }}
 */
export function narrate({ kind, move, added, removed, round, change }, next) {
  const outcome =
    trend(change.data) === "level" && trend(change.prior) === "level"
      ? "Neither the data score nor the belief term changes: the two graphs tie."
      : `${describeChange("The data score", change.data)} and ${describeChange("the belief term", change.prior)}.`;
  if (move) return { deed: moveName(move), outcome };
  if (kind === "start") {
    return {
      deed: `Start with ${added.length > 0 ? counted(added.length, "arc") : "no arcs"}`,
      outcome: next ? "Each move adds, deletes or reverses one arc." : "No single move improves this graph.",
    };
  }
  if (kind === "repair") return { deed: `Remove cycles: drop ${counted(removed.length, "arc")}`, outcome };
  if (kind === "return") return { deed: "Go back to the best graph so far", outcome };
  const deed = `Round ${round}: draw from the beliefs (prior draw)`;
  if (next?.kind === "repair") return { deed, outcome: "The drawn graph has a cycle or breaks a rule, so no score." };
  return { deed, outcome: added.length + removed.length > 0 ? outcome : "The draw changes nothing this time." };
}
