/** @import { Variable } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { gathered } from "./gathered.js";

/**
 * The answers' paragraphs of methods: what is particular to each, and then the sentences that all of them have.
 * @type {(answers: Facts["answers"], variables: Variable[]) => { text: string, numbers: number[] }[]}
 */
export function methodsOf(answers, variables) {
  const dotted = variables.flatMap(({ name, states }) => [name, ...states]).filter((name) => /\.( |$)/.test(name));
  const sentences = gathered(answers, ({ methods = "" }) => sentencesOf(methods, dotted));
  const all = answers.flatMap(({ found }, i) => (found?.methods ? i + 1 : []));
  const common = sentences.filter(({ numbers }) => numbers.length === all.length).map(({ item }) => item);
  const rests = gathered(answers, ({ methods = "" }) => [
    sentencesOf(methods, dotted).filter((sentence) => !common.includes(sentence)),
  ]);
  return [...rests, { item: common, numbers: all }]
    .filter(({ item }) => item.length > 0)
    .map(({ item, numbers }) => ({ text: item.join(" "), numbers }));
}

/** A full stop within one of `names` ends no sentence. @type {(text: string, names: string[]) => string[]} */
function sentencesOf(text, names) {
  const masked = names.reduce((text, name) => text.replaceAll(name, "_".repeat(name.length)), text);
  return [...masked.matchAll(/\S.*?(?:\.(?= )|$)/gs)].map(({ 0: { length }, index }) =>
    text.slice(index, index + length),
  );
}
