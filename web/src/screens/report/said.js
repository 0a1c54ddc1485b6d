/** @import { Facts } from "./Report.jsx" */
import { endsIn, isImplied, verdictOnEnd } from "../../project/ends.js";
import { beliefKey } from "../../project/knowledge.js";
import { variableNames } from "../../project/project.js";

/**
 * What the experts said, with the verdicts. The rules that spell out an end count as that one statement, as in the page.
 * @param {Pick<Facts, "work" | "result">} facts
 */
export function saidIn({ work, result }) {
  const { beliefs } = work.knowledge;
  const judged = new Map(result.beliefs?.map((belief) => [beliefKey(belief), belief]));
  const ends = endsIn(work.knowledge, variableNames(work));
  return {
    ends: ends.map((end) => ({
      end,
      verdict: verdictOnEnd(end, ends, beliefs, (belief) => judged.get(beliefKey(belief))),
    })),
    stated: beliefs
      .filter((belief) => !isImplied(belief, ends))
      .map((belief) => ({ belief, judged: judged.get(beliefKey(belief)) })),
  };
}
