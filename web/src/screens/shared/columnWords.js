/** @import { ColumnReport } from "../../engine/protocol" */
import { counted } from "../../base/words.js";

/** @type {{ name: "category" | "number" | "date", label: string }[]} */
export const KINDS = [
  { name: "category", label: "Categories" },
  { name: "number", label: "Numbers" },
  { name: "date", label: "Dates" },
];

const REASONS = {
  "row-number": "Row numbers",
  identifier: "An identifier",
  text: "Free text",
  date: "Dates",
  sparse: "Mostly missing",
  empty: "Empty",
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
  if (recipe.kind === "number") return counted(states.length, "bin");
  return recipe.kind === "date" ? `By ${recipe.period}` : counted(states.length, "state");
}
