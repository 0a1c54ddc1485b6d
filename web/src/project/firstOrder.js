// The little that a user can say at once about the order of a new table's variables.

/**
 * @typedef {object} FirstOrder
 * @property {string[]} first those that were there before all the others
 * @property {string} [outcome]
 * @property {"before" | "after" | "mixed"} [rest] when the remaining variables came, beside the outcome
 */

const EARLY_WORDS = new Set([
  ...["age", "agegroup", "birth", "birthyear", "born", "dob", "cohort"],
  ...["sex", "gender", "male", "female", "race", "ethnic", "ethnicity"],
  ...["year", "yr", "month", "season", "wave"],
  ...["site", "centre", "center", "clinic", "hospital", "country", "region", "district", "village"],
]);

/** Whether a name suggests something that was settled early. It prompts an offer, and never bears on learning. @param {string} name */
export const soundsEarly = (name) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => EARLY_WORDS.has(word));

/** The variables that are neither first nor the outcome. @type {(order: FirstOrder, names: string[]) => string[]} */
export const restOf = ({ first, outcome }, names) => names.filter((name) => name !== outcome && !first.includes(name));

/**
 * The tiers that say just this much, or none if it rules nothing out. The outcome shares its tier with the rest unless
 * they are all said to lie on one side of it, since symptoms and the like follow from an outcome.
 * @type {(order: FirstOrder, names: string[]) => string[][]}
 */
export function tiersOf(order, names) {
  const [rest, outcome] = [restOf(order, names), names.filter((name) => name === order.outcome)];
  const first = names.filter((name) => name !== order.outcome && order.first.includes(name));
  const later = { before: [rest, outcome], after: [outcome, rest], mixed: [[...rest, ...outcome]] };
  const tiers = [first, ...later[order.rest ?? "mixed"]].filter((members) => members.length > 0);
  return tiers.length > 1 ? tiers : [];
}
