/** @import { TraceMove } from "../../../engine/protocol" */
/** @import { ClimbStep } from "../../../project/searchLog.js" */
import { counted, decimal } from "../../../base/words.js";
import { TIE } from "../../../project/searchLog.js";
import { timedArrow } from "../../shared/later.js";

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
export const moveName = (move) => `${VERBS[move.operation]} ${timedArrow(move)}`;

/** @type {(term: string, change: number) => string} */
const describeChange = (term, change) =>
  ({
    level: `${term} stays level`,
    up: `${term} rises by ${points(change)}`,
    down: `${term} falls by ${points(-change)}`,
  })[trend(change)];

/** Why the search chose a move. @type {(step: ClimbStep) => string} */
function reasonFor({ change, runnersUp: [rival] }) {
  if (rival && rival.change.total > change.total + TIE) {
    return `${moveName(rival)} would score higher, but is tabu: that pair has just changed.`;
  }
  if (trend(change.total) !== "up") return "No move gains, so tabu takes the least bad, to get off this peak.";
  return rival && trend(change.total - rival.change.total) === "level"
    ? "No move gains more, though another gains as much."
    : "No other move gains as much.";
}

/**
 * A step in plain words: what was done, what came of it, and why.
 * @param {ClimbStep} step
 * @param {ClimbStep | undefined} next
 * @returns {{ deed: string, outcome: string }}
 */
export function narrate(step, next) {
  const { kind, move, added, removed, round, change, ties = 0 } = step;
  const outcome =
    trend(change.data) === "level" && trend(change.prior) === "level"
      ? "Neither the data score nor the belief term changes: the two graphs tie."
      : `${describeChange("The data score", change.data)} and ${describeChange("the belief term", change.prior)}.`;
  if (move && step.opensWay && next?.move) {
    const gain = `${moveName(next.move)} will now gain ${points(next.change.total)}`;
    return { deed: moveName(move), outcome: `The two graphs tie, but this one opens the way: ${gain}.` };
  }
  if (move) return { deed: moveName(move), outcome: `${outcome} ${reasonFor(step)}` };
  if (kind === "ties") {
    return {
      deed: `Try ${counted(ties, "tie")}`,
      outcome: `With no gain to take, the search turns arcs round at no cost, in case that opens a way up. None has opened yet. This leaves ${counted(added.length, "arc")} turned.`,
    };
  }
  if (kind === "start") {
    return {
      deed: `Start with ${added.length > 0 ? counted(added.length, "arc") : "no arcs"}`,
      outcome: next ? "Each move adds, deletes or reverses one arc." : "No single move improves this graph.",
    };
  }
  if (kind === "repair") return { deed: `Remove cycles: drop ${counted(removed.length, "arc")}`, outcome };
  if (kind === "return") {
    return { deed: "Go back to the best graph so far", outcome: `Nothing since has beaten it. ${outcome}` };
  }
  const deed = `Round ${round}: draw from the beliefs (prior draw)`;
  if (next?.kind === "repair") return { deed, outcome: "The drawn graph has a cycle or breaks a rule, so no score." };
  return {
    deed,
    outcome:
      added.length + removed.length > 0
        ? `Each believed pair is set at random, by its belief’s chances. ${outcome}`
        : "The draw changes nothing this time.",
  };
}
