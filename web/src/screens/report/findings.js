/** @import { LearnedArc, LearnResult } from "../../engine/protocol" */
import { arrow, counted, sureness } from "../../base/words.js";

const SHOWN = 5;

/** The strongest links and the beliefs that failed, a sentence each. @type {(result: LearnResult, arcs: LearnedArc[]) => string[]} */
export function mainFindings({ beliefs = [] }, arcs) {
  const strongest = arcs.filter(({ grade, source }) => grade && source !== "toss-up");
  const contradicted = beliefs.filter(({ verdict }) => verdict === "contradicted");
  const named = contradicted.slice(0, SHOWN).map(arrow).join(", ") + (contradicted.length > SHOWN ? " and more" : "");
  return [
    ...strongest
      .sort((a, b) => b.strength - a.strength)
      .slice(0, SHOWN)
      .map(linkInWords),
    ...(contradicted.length > 0 ? [`The data contradict ${counted(contradicted.length, "belief")}: ${named}.`] : []),
  ];
}

/** @param {LearnedArc} arc */
function linkInWords(arc) {
  const { from, to, direction, influence, grade, probability } = arc;
  const claim =
    direction === "open"
      ? `${from} is linked with ${to}, but which is the cause is not known`
      : (influence?.replace(/\.$/, "") ?? `${to} depends on ${from}`);
  return `${claim} (a ${grade} link${probability ? `, ${sureness(arc)} sure` : ""}).`;
}
