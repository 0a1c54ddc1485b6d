/** @import { ColumnRecipe, ColumnReport, Data, Inspection, Knowledge, Recipe, StateRecipe } from "../engine/protocol" */

/** The user's own choices about a column, if any. @type {(recipe: Recipe | undefined, source: string) => ColumnRecipe | undefined} */
export const choicesFor = (recipe, source) => recipe?.columns?.find((column) => column.source === source);

/** Leaves a column to be guessed. @type {(recipe: Recipe, source: string) => Recipe} */
export const withoutColumn = (recipe, source) => ({
  ...recipe,
  columns: recipe.columns?.filter((column) => column.source !== source),
});

/** @type {(recipe: Recipe, source: string, changes: Partial<ColumnRecipe>) => Recipe} */
export const withColumn = (recipe, source, changes) => ({
  ...recipe,
  columns: [...(withoutColumn(recipe, source).columns ?? []), { ...choicesFor(recipe, source), ...changes, source }],
});

/** Says of some marks that they are missing in a column, or are not. @type {(recipe: Recipe, source: string, marks: string[], areMissing: boolean) => Recipe} */
export function withMarks(recipe, source, marks, areMissing) {
  const { alsoMissing = [], notMissing = [] } = choicesFor(recipe, source) ?? {};
  const [also, not] = [alsoMissing, notMissing].map((list) => list.filter((mark) => !marks.includes(mark)));
  (areMissing ? also : not).push(...marks);
  return withColumn(recipe, source, { alsoMissing: also, notMissing: not });
}

/** The numbers that may stand for "no answer", in the columns that take part. @param {Pick<Inspection, "columns">} found */
export const sentinelsIn = ({ columns }) =>
  columns.flatMap(({ recipe: { source, name = source, include }, notes }) =>
    notes.flatMap(({ kind, marks = [] }) => (include && kind === "missing" ? [{ source, name, marks }] : [])),
  );

/** The notes that a column in use has wild cells, or looks computed from others. @param {ColumnReport} column */
export const doubtsAbout = ({ recipe, notes }) =>
  notes.filter(({ kind }) => recipe.include && (kind === "wild" || kind === "computed"));

/**
 * Includes the copies and indicators that the knowledge names, and the columns with a guessed role that more than a tier names.
 * Returns the same data if none of those is set aside.
 * @type {(data: Data, found: Inspection, knowledge: Knowledge, alsoNamed?: string[]) => Data}
 */
export function keepingNamed(data, { columns }, { beliefs, tiers, confounded = [], selectedBy = [] }, alsoNamed = []) {
  const named = new Set([
    ...[...beliefs, ...confounded].flatMap(({ from, to }) => [from, to]),
    ...selectedBy,
    ...alsoNamed,
  ]);
  const placed = new Set(tiers.flat());
  const needed = columns.filter(({ standIn, displaced, recipe: { name = "" } }) =>
    named.has(name) ? standIn || displaced : standIn && placed.has(name),
  );
  const recipe = needed.reduce(
    (all, { recipe }) => withColumn(all, recipe.source, { include: true }),
    data.recipe ?? {},
  );
  return needed.length > 0 ? { ...data, recipe } : data;
}

/** The names of the columns that take no part. @param {Inspection} found */
export const namesAside = ({ columns }) => columns.flatMap(({ recipe }) => (recipe.include ? [] : (recipe.name ?? [])));

/** The columns that are in the file, and not joined from others. @param {Inspection} found */
export const fileColumns = ({ columns }) => columns.filter(({ joins }) => !joins);

/** Makes one state of those that share a name, in the place of the first. @param {StateRecipe[]} states */
export function mergedByName(states) {
  /** @type {Map<string, string[]>} */
  const byName = new Map();
  for (const { name, values } of states) byName.set(name, [...(byName.get(name) ?? []), ...values]);
  return [...byName].map(([name, values]) => ({ name, values }));
}

/**
 * The columns whose names differ between two readings of one file, from the old name to the new.
 * @type {(before: Inspection, after: Inspection) => Map<string, string>}
 */
export function newNames(before, after) {
  const names = new Map();
  const [earlier, later] = [fileColumns(before), fileColumns(after)];
  if (earlier.length !== later.length) return names;
  for (const column of before.columns) {
    const { name, source } = column.recipe;
    const same = column.joins
      ? after.columns.find(({ recipe }) => recipe.source === source)
      : later[earlier.indexOf(column)];
    if (same && same.recipe.name !== name) names.set(name, same.recipe.name);
  }
  return names;
}

/**
 * For each column, by its new name, the new names of the states that still hold the same values.
 * @type {(before: Inspection, after: Inspection) => Map<string, Map<string, string>>}
 */
export function newStateNames(before, after) {
  const earlier = new Map(before.columns.map(({ recipe, states }) => [recipe.source, states]));
  const valuesOf = (/** @type {StateRecipe} */ { values }) => JSON.stringify(values.toSorted());
  return new Map(
    after.columns.map(({ recipe, states }) => {
      const names = new Map(states.map((state) => [valuesOf(state), state.name]));
      const old = earlier.get(recipe.source) ?? [];
      return [recipe.name ?? "", new Map(old.map((state) => [state.name, names.get(valuesOf(state)) ?? state.name]))];
    }),
  );
}

/** Whether most columns of each table are named in the other's header. @type {(a: Inspection, b: Inspection) => boolean} */
export function haveMostlySameColumns(a, b) {
  const sources = new Set(a.columns.flatMap(({ recipe }) => [recipe.source, recipe.name]));
  const shared = b.columns.filter(({ recipe }) => sources.has(recipe.source)).length;
  return Boolean(a.layout.header && b.layout.header) && shared > Math.max(a.columns.length, b.columns.length) / 2;
}
