// What was chosen or guessed about a table follows it to a newer file and through a rename. What cannot is put in words.
/** @import { ColumnRecipe, ColumnReport, Inspection, Recipe, StateRecipe } from "../engine/protocol" */
import { listed } from "../base/words.js";
import { choicesFor, withColumn, withoutColumn } from "./recipe.js";
import { ALL_ROLES, ROW_ORDER, sourceOf } from "./roles.js";

const NAMED = 5;

/** @param {string[]} phrases */
const listedBriefly = (phrases) =>
  listed(phrases.length > NAMED ? [...phrases.slice(0, NAMED), `${phrases.length - NAMED} more`] : phrases);

/** @param {Inspection} found */
const sourcesIn = ({ columns }) => new Set(columns.map(({ recipe }) => recipe.source));

/** Whether a state has a name that the user gave. @param {StateRecipe} state */
export const isNamed = ({ name, values }) => name.split(" or ").sort().join() !== values.toSorted().join();

/** The choices that hold a number's bins as they are now. @type {(column: ColumnReport) => Partial<ColumnRecipe>} */
export const binsAsTheyAre = ({ recipe: { cuts }, states }) => ({
  binning: "cuts",
  bins: undefined,
  cuts,
  states: states.map(({ name, values }) => ({ name, values })),
});

/** Fixes the cuts of bins that have names, so that other rows cannot move them. @type {(recipe: Recipe, found: Inspection) => Recipe} */
export const withNamedBinsFixed = (recipe, { columns }) =>
  columns
    .filter(({ histogram, recipe, states }) => histogram && recipe.binning !== "cuts" && states.some(isNamed))
    .reduce((all, column) => withColumn(all, column.recipe.source, binsAsTheyAre(column)), recipe);

/** States the roles that were guessed, as if they had been chosen. @type {(recipe: Recipe, found: Inspection) => Recipe} */
export const withGuessedRoles = (recipe, found) => ({
  ...recipe,
  ...Object.fromEntries(ALL_ROLES.map((role) => [role, sourceOf(found, role)]).filter(([, source]) => source)),
});

/**
 * The choices that a newer table takes over: all but the layout. Those about a column that it lacks go to one that has
 * the name which the user gave, or else wait for such a column. A role does not wait if the newer table fills it.
 * @type {(recipe: Recipe, newer: Inspection) => Recipe}
 */
export function carriedOver(recipe, newer) {
  const { columns = [], missing, lags } = recipe;
  const sources = sourcesIn(newer);
  const moves = new Map(
    columns.flatMap(({ source, name }) => (name && !sources.has(source) && sources.has(name) ? [[source, name]] : [])),
  );
  const taken = new Set(moves.values());
  const moved = (/** @type {string} */ source) => moves.get(source) ?? source;
  const roles = ALL_ROLES.flatMap((role) => {
    const source = recipe[role];
    if (source === undefined) return [];
    const isAbsent = !["", ROW_ORDER].includes(source) && !sources.has(moved(source));
    return isAbsent && sourceOf(newer, role) ? [] : [[role, moved(source)]];
  });
  return {
    ...(columns.length > 0 && {
      columns: columns
        .filter(({ source }) => !taken.has(source))
        .map((column) => ({ ...column, source: moved(column.source) })),
    }),
    ...(missing && { missing }),
    ...Object.fromEntries(roles),
    ...(lags && { lags }),
  };
}

/**
 * Renames a column. If choices wait for a column of that name, it takes them on, except for the states where it has its own.
 * @type {(recipe: Recipe, found: Inspection, source: string, name: string) => Recipe}
 */
export function withName(recipe, found, source, name) {
  const sources = sourcesIn(found);
  const waiting = recipe.columns?.find((other) => !sources.has(other.source) && (other.name ?? other.source) === name);
  const former = waiting?.source ?? name;
  if (sources.has(former)) return withColumn(recipe, source, { name });
  const own = choicesFor(recipe, source);
  const { kind, ordered, binning, bins, cuts, period, states, byRange, ...besideStates } = waiting ?? { source };
  const isFree = ALL_ROLES.every((role) => recipe[role] !== source);
  const roles = ALL_ROLES.filter((role) => isFree && recipe[role] === former).map((role) => [role, source]);
  return withColumn({ ...withoutColumn(recipe, former), ...Object.fromEntries(roles) }, source, {
    ...(own?.kind ? besideStates : waiting),
    ...own,
    name,
  });
}

/** Names the choices that fitted one reading of a table and not the next, or is "". @type {(before: Inspection | undefined, after: Inspection) => string} */
export const lostChoices = (before, { unmet = [] }) =>
  listedBriefly(unmet.filter((choice) => !before?.unmet?.includes(choice)));

/** How a column is read, in words that complete "“x” is now …". @param {ColumnReport} column */
function readingOf({ recipe: { include, kind, ordered, decimal, dateOrder, period } }) {
  if (!include) return "set aside";
  if (kind === "number") return `read as numbers${decimal === "comma" ? " with a decimal comma" : ""}`;
  if (kind === "date") return `read as dates${dateOrder === "mdy" ? " with the month first" : ""}, by ${period}`;
  return `read as ${ordered ? "ordered answers" : "categories"}`;
}

/** Says which columns of a newer table are read in another way, since its cells call for that, or is "". @type {(before: Inspection, after: Inspection) => string} */
export function changedReadings(before, after) {
  const earlier = new Map(before.columns.map((column) => [column.recipe.name, readingOf(column)]));
  const holders = ALL_ROLES.map((role) => sourceOf(after, role));
  const changes = after.columns.flatMap((column) => {
    const [{ name, source }, reading] = [column.recipe, readingOf(column)];
    return holders.includes(source) || (earlier.get(name) ?? reading) === reading ? [] : `“${name}” is now ${reading}`;
  });
  return changes.length > 0 ? `${listedBriefly(changes)}.` : "";
}
