/** @import { Arc } from "../engine/protocol" */
import { STRENGTHS } from "../project/strengths.js";
import { csv } from "./csv.js";

/**
 * The form's fields by name. Question 2 has `2.effect` and `2.note`; what follows from the effect "forward" is in
 * `2.forward.kind`, `2.forward.strength` and `2.forward.sign`.
 * @typedef {Record<string, string | undefined>} Answers
 */

const HEADER = ["from", "to", "forward", "reverse", "none", "expert", "kind", "sign", "note"];

/** One row for each question that was answered in full, the cause first. @type {(pairs: Arc[], answers: Answers) => string[][]} */
export function beliefRows(pairs, answers) {
  return pairs.flatMap(({ from, to }, index) => {
    const effect = answers[`${index}.effect`];
    const [kind, word, sign = ""] = ["kind", "strength", "sign"].map((field) => answers[`${index}.${effect}.${field}`]);
    const p = STRENGTHS.find((strength) => strength.word === word)?.p;
    if (!kind || !p) return [];
    const ends = effect === "reverse" ? [to, from] : [from, to];
    const [expert, note] = [answers.author, answers[`${index}.note`]].map((text = "") => text.trim());
    return [[...ends, ...[p.forward, p.reverse, p.none].map(String), expert, kind, sign, note]];
  });
}

/** @param {string[][]} rows */
export const beliefsText = (rows) => csv([HEADER, ...rows]);
