/** @import { Inspection } from "../engine/protocol" */

/** @typedef {{ low: string, high: string, isQuantity: boolean }} Extremes */

/**
 * A variable's lowest and highest state, if its states have an order and so can take a sign.
 * @type {(inspection: Inspection | undefined, name: string) => Extremes | undefined}
 */
export function extremesOf(inspection, name) {
  const column = inspection?.columns.find(({ recipe }) => recipe.include && recipe.name === name);
  if (!column || (column.missing > 0 && inspection?.missing === "state")) return undefined;
  const { recipe, states } = column;
  const isQuantity = recipe.kind === "number" || (recipe.kind === "date" && recipe.period === "year");
  const isGraded = isQuantity || (recipe.kind !== "date" && recipe.ordered);
  const isOrdered = states.length === 2 || (isGraded && states.length > 2);
  return isOrdered ? { low: states[0].name, high: states[states.length - 1].name, isQuantity } : undefined;
}
