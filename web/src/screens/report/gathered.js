// What several answers have in common is said once, with the numbers of their questions.
/** @import { Effect } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { groups } from "../../base/groups.js";
import { listed } from "../../base/words.js";

/**
 * Each distinct item of the answers, with the numbers of the questions that have it, from 1.
 * @template Item
 * @param {Facts["answers"]} answers
 * @param {(effect: Effect) => Item[]} itemsOf
 * @returns {{ item: Item, numbers: number[] }[]}
 */
export function gathered(answers, itemsOf) {
  const all = answers.flatMap(({ found }, i) => (found ? itemsOf(found).map((item) => ({ item, number: i + 1 })) : []));
  return groups(all, ({ item }) => JSON.stringify(item)).map((same) => ({
    item: same[0].item,
    numbers: [...new Set(same.map(({ number }) => number))],
  }));
}

/** @type {(numbers: number[], answers: Facts["answers"]) => string} */
function questionsNamed(numbers, answers) {
  if (numbers.length === answers.length) return "every question";
  return `question${numbers.length > 1 ? "s" : ""} ${listed(numbers.map(String))}`;
}

/** Opens a paragraph. @type {typeof questionsNamed} */
export const forQuestions = (numbers, answers) => `For ${questionsNamed(numbers, answers)}`;

/** Ends a caption, unless it would name every question. @type {typeof questionsNamed} */
export const ofQuestions = (numbers, answers) =>
  numbers.length === answers.length ? "" : ` (${questionsNamed(numbers, answers)})`;
