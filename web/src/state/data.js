/** @import { ColumnRecipe, ColumnReport, Data, Inspection, Recipe } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
/** @import { JobOptions } from "./job.js" */
import { batch, computed, signal } from "@preact/signals";
import { call, EngineError } from "../engine/client.js";
import { broughtBack, putAside, renamed } from "../project/aside.js";
import { lostChoices, withName, withNamedBinsFixed } from "../project/carry.js";
import { withExperts } from "../project/experts.js";
import { renamedQuestions } from "../project/questions.js";
import { keepingNamed, newNames, newStateNames, withColumn, withMarks, withoutColumn } from "../project/recipe.js";
import { changedGuesses } from "../project/roles.js";
import { alignedWithLanes } from "./arrangement.js";
import { commit, project } from "./history.js";
import { Job } from "./job.js";
import { editsSettled } from "./knowledge.js";
import { dismiss, inform, notice, report } from "./notices.js";
import { trackEdit } from "./pendingEdits.js";

/** Lasts as long as undo can return to the data. @type {WeakMap<Data, Inspection>} */
const inspections = new WeakMap();

/**
 * All that the engine decided about a table. Rejects unless there is something to learn from.
 * @type {(data: Data, options: JobOptions) => Promise<Inspection>}
 */
export async function inspect(data, options) {
  const found = inspections.get(data) ?? (await call("inspect", data, options));
  if (found.variables.length < 2 || found.rows < 2) await call("describe", data, options);
  options.signal.throwIfAborted();
  inspections.set(data, found);
  return found;
}

/** @param {Inspection} inspection */
export const descriptionIn = ({ rows, variables, notes, counts, roles, described }) => ({
  rows,
  variables,
  notes,
  counts,
  roles,
  described,
});

export const data = computed(() => project.value.data);

export const inspecting = new Job("Reading", inspect);

export const inspection = computed(() => {
  const latest = inspecting.outcome.value;
  return latest?.input === data.value ? latest.output : inspections.get(data.value);
});

/** Fills in `inspection` for data that came from a saved project. */
export function needInspection() {
  if (!inspection.value) inspecting.run(data.value);
}

/**
 * Replaces the project's data, as one undo step. Knowledge about columns that leave is put aside. Knowledge kept aside
 * about columns that arrive is restored, unless no graph could then obey it. A column with knowledge never leaves as a
 * copy or an indicator.
 * @param {string} label
 * @param {Pick<Project, "data"> & Partial<Project>} changes
 * @param {JobOptions} options
 * @param {{ renames?: Map<string, string>, stateRenames?: Map<string, Map<string, string>>, gesture?: symbol }} [step]
 * @returns {Promise<void>}
 */
export async function changeData(label, changes, options, step = {}) {
  const { renames = new Map(), stateRenames = new Map(), gesture } = step;
  const found = await inspect(changes.data, options);
  const table = descriptionIn(found);
  const variables = table.variables.map(({ name }) => name);
  await editsSettled();
  const before = project.value;
  const { positions, settings, truth, drawing, unsettled, ...followed } = renamed(before, renames);
  const kept = keepingNamed(changes.data, found, followed.knowledge);
  if (kept !== changes.data) return changeData(label, { ...changes, data: kept }, options, step);
  const remaining = putAside(followed, variables);
  const whole = broughtBack(remaining, variables);
  const conflict = await call("check", { variables, knowledge: whole.knowledge }).then(
    () => undefined,
    (error) => (error instanceof EngineError && !error.crashed ? error : Promise.reject(error)),
  );
  options.signal.throwIfAborted();
  if (project.value.knowledge !== before.knowledge) return changeData(label, changes, options, step);

  const known = conflict ? remaining : whole;
  const holders = known.knowledge.beliefs.map((belief) => belief.expert ?? "");
  batch(() => {
    commit(
      label,
      {
        ...changes,
        ...known,
        truth,
        drawing,
        unsettled,
        ...renamedQuestions(project.value, renames, stateRenames),
        settings: {
          ...settings,
          ...(settings.order && { order: settings.order.filter((name) => variables.includes(name)) }),
        },
        table,
        experts: withExperts(before.experts, holders),
        positions: alignedWithLanes(positions, known.knowledge),
      },
      gesture,
    );
    if (conflict) report(conflict, "The beliefs kept aside cannot come back yet. ");
    else dismiss();
  });
}

/** @typedef {{ label: string, edit: (recipe: Recipe, found: Inspection) => Recipe }} Edit */

/** Applies an edit once the engine has prepared the table with it. */
export const preparing = new Job("Preparing the table", async (/** @type {Edit} */ { label, edit }, options) => {
  const before = data.value;
  const old = await inspect(before, options);
  const after = { ...before, recipe: edit(withNamedBinsFixed(before.recipe ?? {}, old), old) };
  const isResplit = after.recipe.separator !== before.recipe?.separator;
  if (isResplit && (await call("inspect", after, options)).columns.length === 1)
    throw new Error("That separator would leave the whole table in one column, so the earlier one stays.");
  const edited = await inspect(after, options);
  if (data.value !== before) return false;
  await changeData(label, { data: after }, options, {
    renames: newNames(old, edited),
    stateRenames: newStateNames(old, edited),
  });
  const lost = lostChoices(old, edited);
  const changes = [
    lost && `That change leaves out ${lost}.`,
    changedGuesses(old, await inspect(data.value, options), after.recipe),
  ].filter(Boolean);
  if (changes.length > 0 && !notice.value) inform(`${changes.join(" ")} Undo takes it back.`);
  return true;
});

/** Counts the edits that were refused or stopped, after each of which controls must show the old value again. */
export const refusals = signal(0);

let pending = Promise.resolve();

/** Edits take effect in the order they were made. @type {(label: string, edit: Edit["edit"]) => Promise<void>} */
function queue(label, edit) {
  pending = pending.then(async () => {
    if (!(await preparing.run({ label, edit }))) refusals.value++;
  });
  return trackEdit(pending);
}

/** @type {(label: string, changes: Recipe) => Promise<void>} */
export const editRecipe = (label, changes) => queue(label, (recipe) => ({ ...recipe, ...changes }));

/** The title lines are fixed too, since their guess depends on the header's. @type {(found: Inspection, headerRows?: number) => Promise<void>} */
export const setHeaderRows = ({ layout: { skip } }, headerRows) =>
  editRecipe("the header rows", { skip, headerRows, secondHeader: undefined });

/** @type {(column: ColumnReport, action: string, changes: Partial<ColumnRecipe>) => Promise<void>} */
export function editColumn({ recipe: { source, name } }, action, changes) {
  chosenSource.value = source; // or leaving out the column shown by default would show another
  return queue(`${action} ${name}`, (recipe) => withColumn(recipe, source, changes));
}

/** @type {(column: ColumnReport, name: string) => Promise<void>} */
export function renameColumn({ recipe: { source, name: old } }, name) {
  chosenSource.value = source;
  return queue(`renaming ${old}`, (recipe, found) => withName(recipe, found, source, name));
}

/** @type {(label: string, columns: { source: string, marks: string[] }[], areMissing: boolean) => Promise<void>} */
export const editMarks = (label, columns, areMissing) =>
  queue(label, (recipe) =>
    columns.reduce((all, { source, marks }) => withMarks(all, source, marks, areMissing), recipe),
  );

/** @param {ColumnReport} column */
export const resetColumn = ({ recipe: { source, name } }) =>
  queue(`resetting ${name}`, (recipe) => withoutColumn(recipe, source));

export function discardAside() {
  commit("discarding the beliefs kept aside", { aside: { beliefs: [], tiers: [] } });
}

/** The source of the column that the inspector shows. */
export const chosenSource = signal("");
