/** @import { LearnedArc, LearnResult } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { counted } from "../../base/words.js";
import { stepUnit } from "../../state/time.js";
import { endStatementOf, signOf, signStatementOf, statementOf } from "../shared/statements.js";
import { surenessInWords } from "../shared/sureness.js";
import { saidIn } from "./said.js";

const SHOWN = 5;

/** The strongest links, and the beliefs that the data do not bear out. @type {(facts: Facts) => string[]} */
export function mainFindings({ work, result }) {
  const strongest = result.arcs.filter(({ grade, source }) => grade && source !== "toss-up");
  const { ends, stated } = saidIn({ work, result });
  /** @param {string} sought */
  const judgedAs = (sought) => [
    ...ends.filter(({ verdict }) => verdict === sought).map(({ end }) => endStatementOf(end)),
    ...stated.flatMap(({ belief, judged }) => {
      if (judged?.verdict === sought) return statementOf(belief).text;
      return signOf(belief) && judged?.signVerdict === sought ? signStatementOf(belief, work.table.variables) : [];
    }),
  ];
  return [
    ...strongest
      .sort((a, b) => b.strength - a.strength)
      .slice(0, SHOWN)
      .map((arc) => linkInWords(arc, result)),
    ...naming(judgedAs("contradicted"), (count) => `The data contradict ${counted(count, "belief")}`),
    ...naming(judgedAs("slight"), (count) => `The data show ${counted(count, "believed link")} to be slight at most`),
  ];
}

/** A sentence that lists some statements, unless there are none. @type {(statements: string[], opening: (count: number) => string) => string[]} */
function naming(statements, opening) {
  const named = statements.length > SHOWN ? [...statements.slice(0, SHOWN), "and more"] : statements;
  return named.length > 0 ? [`${opening(statements.length)}: ${named.join("; ")}.`] : [];
}

/** @type {(arc: LearnedArc, result: LearnResult) => string} */
function linkInWords(arc, result) {
  const { from, to, direction, influence, grade, probability } = arc;
  const claim =
    direction === "open"
      ? `${from} is linked with ${to}, but which is the cause is not known`
      : (influence?.replace(/\.$/, "") ??
        `${to} depends on ${from}${arc.lag ? ` ${counted(arc.lag, stepUnit.value)} earlier` : ""}`);
  return `${claim} (a ${grade} link).${probability ? ` ${surenessInWords(arc, result)}` : ""}`;
}
