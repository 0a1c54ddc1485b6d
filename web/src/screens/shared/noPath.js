/** @import { Effect, LearnedArc } from "../../engine/protocol" */
import { arcsLeading } from "../../project/arcsLeading.js";

/**
 * Says why there is an effect though no arrows of the learned network lead from its cause to its outcome. Otherwise it is "".
 * @type {(effect: Effect, arcs: LearnedArc[]) => string}
 */
export function whyNoPath({ cause, outcome, low, high, adjustFor, order }, arcs) {
  if (!low && !high) return "";
  const directed = arcs.filter(({ direction }) => direction !== "open");
  if (arcsLeading(directed, cause, outcome, []).length > 0) return "";

  const open = arcs.filter(({ direction }) => direction === "open");
  const possible = [...arcs, ...open.map(({ from, to }) => ({ from: to, to: from }))];
  const earlier = adjustFor.filter((name) => !order?.unknown.includes(name));
  const opening = `No arrows lead from ${cause} to ${outcome} in the learned network`;
  const supposal = `while the question supposes that ${cause} comes first`;
  if (arcsLeading(possible, cause, outcome, earlier).length > 0) {
    return `${opening}: it leaves a direction between them open, ${supposal}.`;
  }
  // An outcome that acts on the cause at a later step is no rival to the question's order.
  const atOnce = possible.filter((arc) => !("lag" in arc && arc.lag));
  if (arcsLeading(atOnce, outcome, cause, earlier).length > 0) {
    return `${opening}: it draws them the other way, ${supposal}.`;
  }
  return `${opening}: any link is too weak to draw, but the estimate does not depend on that.`;
}
