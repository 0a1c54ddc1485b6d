/** @import { ColumnRecipe, ColumnReport } from "../../engine/protocol" */
import { counted } from "../../base/words.js";

/** @typedef {"number" | "ordered" | "category" | "date"} Reading */

/** The ways to read a column, each with the recipe that asks for it. @type {{ name: Reading, label: string, kind: NonNullable<ColumnRecipe["kind"]>, ordered?: boolean }[]} */
export const READINGS = [
  { name: "number", label: "Numbers", kind: "number" },
  { name: "ordered", label: "Ordered answers", kind: "category", ordered: true },
  { name: "category", label: "Categories", kind: "category", ordered: false },
  { name: "date", label: "Dates", kind: "date" },
];

/** @type {(recipe: ColumnRecipe) => Reading} */
export const readingOf = ({ kind = "category", ordered }) => (kind === "category" && ordered ? "ordered" : kind);

const REASONS = {
  "row-number": "Row numbers",
  identifier: "An identifier",
  text: "Free text",
  date: "Dates",
  sparse: "Mostly missing",
  empty: "Empty",
  counts: "Counts of cases",
  interventions: "What was set",
  groups: "The groups",
  time: "The time",
  weights: "Survey weights",
  ambiguous: "Can be read two ways",
};

/** Why a column takes no part, in a word or two. @param {ColumnReport} column */
export function shortReason({ setAside, standIn }) {
  if (setAside === "copy") return `A copy of ${standIn}`;
  if (setAside === "indicator") return `Part of ${standIn}`;
  return setAside ? REASONS[setAside] : "Left out by you";
}

/** @param {ColumnReport} column */
export function kindOf({ recipe, states, joins }) {
  if (joins) return `${counted(states.length, "state")}, joined`;
  if (recipe.kind === "number") return "Numbers";
  if (readingOf(recipe) === "ordered") return `${states.length} ordered`;
  return recipe.kind === "date" ? `By ${recipe.period}` : counted(states.length, "state");
}
