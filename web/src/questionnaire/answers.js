/** @import { Arc } from "../engine/protocol" */
import { strengthsFor } from "../project/strengths.js";
import { csv } from "./csv.js";

/**
 * The form's fields by name. Question 2 has `2.effect` and `2.note`; what follows from the effect "forward" is in
 * `2.forward.kind`, `2.forward.strength`, `2.forward.sign` and, if the table has time, `2.forward.lag`.
 * @typedef {Record<string, string | undefined>} Answers
 */

const HEADER = ["from", "to", "forward", "reverse", "none", "expert", "kind", "sign", "note"];

/**
 * The rows of each question that was answered in full, the cause first. With lags, a loop has a row each way,
 * and "neither" has one for each lag and direction too.
 * @type {(pairs: Arc[], answers: Answers, lags: number) => string[][][]}
 */
export function beliefRows(pairs, answers, lags) {
  return pairs.flatMap(({ from, to }, index) => {
    const effect = answers[`${index}.effect`];
    const [expert, note] = [answers.author, answers[`${index}.note`]].map((text = "") => text.trim());
    const rows = (effect === "both" ? ["forward", "reverse"] : [effect]).flatMap((way) => {
      const [kind, word, sign = "", lag] = ["kind", "strength", "sign", "lag"].map(
        (field) => answers[`${index}.${way}.${field}`],
      );
      const ends = way === "reverse" ? { from: to, to: from } : { from, to };
      const links = way === "none" ? everyLink(ends, lags) : [{ ...ends, lag: Number(lags && lag) }];
      return links.map((link) => {
        const p = strengthsFor(link).find((strength) => strength.word === word)?.p;
        if (!kind || !p || Number.isNaN(link.lag)) return [];
        const probabilities = [p.forward, p.reverse, p.none].map(String);
        return [link.from, link.to, ...probabilities, expert, kind, sign, note, ...(lags ? [`${link.lag}`] : [])];
      });
    });
    return rows.every((row) => row.length > 0) ? [rows] : [];
  });
}

/** @type {(pair: Arc, lags: number) => Arc[]} */
const everyLink = ({ from, to }, lags) => [
  { from, to, lag: 0 },
  ...[...Array(lags).keys()].flatMap((i) => [
    { from, to, lag: i + 1 },
    { from: to, to: from, lag: i + 1 },
  ]),
];

/** Whether a question's answer is a loop within one step, which no network can hold. @type {(answers: Answers, index: number) => boolean} */
export const isInstantLoop = (answers, index) =>
  ["forward", "reverse"].every((way) => answers[`${index}.${way}.lag`] === "0");

/** @type {(rows: string[][], lags: number) => string} */
export const beliefsText = (rows, lags) => csv([[...HEADER, ...(lags ? ["lag"] : [])], ...rows]);
