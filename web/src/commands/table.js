/** @import { Data, Inspection, Recipe } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
/** @import { JobOptions } from "../state/job.js" */

import { batch } from "@preact/signals";
import { counted, listed } from "../base/words.js";
import { addFile, call, EngineError } from "../engine/client.js";
import { copyOf } from "../files/copy.js";
import { carriedOver, changedReadings, lostChoices, withGuessedRoles, withNamedBinsFixed } from "../project/carry.js";
import { newProject } from "../project/project.js";
import { haveMostlySameColumns, sentinelsIn } from "../project/recipe.js";
import {
  ALL_ROLES,
  changedGuesses,
  guessedRoles,
  roleOf,
  roleQuestions,
  sourceOf,
  takenFor,
} from "../project/roles.js";
import { changeData, descriptionIn, inspect } from "../state/data.js";
import { ask } from "../state/dataQuestions.js";
import { offerFirstStep } from "../state/firstStep.js";
import { hasTable, isOpen, project } from "../state/history.js";
import { dismiss, inform, notice } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { tab } from "../state/tabs.js";
import { showProject } from "./project.js";

/** @typedef {{ data: Data, found: Inspection }} Table */
/** @typedef {(table: Table, options: JobOptions) => Promise<void>} Use */

/**
 * Opens a table: as a newer version of the user's own if it has mostly the same columns, or else as a new project.
 * @param {File} blob
 * @param {JobOptions} options
 * @param {Partial<Project>} [parts] of an example
 */
export async function openTable(blob, options, parts) {
  if (parts) {
    const data = { file: addFile(blob, blob.name), recipe: { condense: false } }; // an example keeps its near copies
    return startProject({ data, found: await inspect(data, options) }, parts);
  }
  await read(await copyOf(blob), options, async (table, options) => {
    if (!(await isNewerVersion(table, options))) return startProject(table);
    try {
      await replace(table, options);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      startProject(table);
      const undone = "Undo returns to your earlier work.";
      inform(`Opened afresh, since your choices about the columns do not fit this file. ${error.message} ${undone}`);
    }
    tab.value = "network";
  });
}

/** Replaces the project's table, whatever the new one's columns. @type {(blob: File, options: JobOptions) => Promise<void>} */
export const replaceWith = async (blob, options) => read(await copyOf(blob), options, replace);

/** @type {(blob: File, options: JobOptions, use: Use) => Promise<void>} */
const read = (blob, options, use) => readData({ file: addFile(blob, blob.name) }, options, use);

/**
 * Text in the wrong encoding leads straight to a question. Any other refusal is reported, and offers the question.
 * @type {(data: Data, options: JobOptions, use: Use) => Promise<void>}
 */
async function readData(data, options, use) {
  let found;
  try {
    found = await inspect(data, options);
  } catch (error) {
    if (!(error instanceof EngineError) || error.crashed) throw error;
    const askAndRead = async (/** @type {JobOptions} */ options) => {
      /** @type {Data["recipe"]} */
      const recipe = await ask(
        (asking) => ({ kind: "layout", data, problem: error.message, ...asking }),
        options.signal,
      );
      await readData({ ...data, recipe }, options, use);
    };
    const preview = await call("preview", data, options).catch(() => undefined);
    options.signal.throwIfAborted();
    if (!preview || (preview.encodingOnly && error.cause !== "encoding")) throw error;
    const isMisshapen = error.cause === "shape";
    if (!isMisshapen && (data.recipe || error.cause === "encoding")) return askAndRead(options);
    const insist = (/** @type {JobOptions} */ options) =>
      readData({ ...data, recipe: { ...data.recipe, tidy: false } }, options, use);
    const action = isMisshapen
      ? { label: "Read it as it is", run: () => opening.run(insist) }
      : { label: "Read it another way", run: () => opening.run(askAndRead) };
    notice.value = { kind: "error", text: error.message, action };
    throw AbortSignal.abort().reason;
  }
  await use({ data, found }, options);
}

/** Never true over an example or a sample, which is a project with a credit. @type {(table: Table, options: JobOptions) => Promise<boolean>} */
const isNewerVersion = async ({ found }, options) =>
  hasTable.value && !project.value.credit && haveMostlySameColumns(await inspect(project.value.data, options), found);

/** Keeps what was chosen and guessed, or names what does not fit, but takes the new file's own layout. @type {Use} */
async function replace(table, options) {
  const { data: old, title } = project.value;
  const { name } = table.data.file;
  const before = await inspect(old, options);
  const { data, misfit } = await withChoices(table, before, options);
  await changeData("replacing the table", { data, title: title === old.file.name ? name : title, credit: "" }, options);
  if (table.found.headerDoubt) tab.value = "data";
  const after = await inspect(project.value.data, options);
  const lost = lostChoices(before, after);
  const waiting = project.value.aside.beliefs.length;
  const isColumnGone = before.columns.some(({ recipe }) => after.columns.every((it) => it.recipe.name !== recipe.name));
  const text = [
    `${name} replaced the table. Your beliefs and choices carry over${lost && `, except ${lost}`}.`,
    waiting > 0 && `The Data tab lists ${counted(waiting, "belief")} kept aside.`,
    changedGuesses(before, after),
    misfit,
    changedReadings(before, after),
    lost && isColumnGone && "If a column has a new name, give it the old one.",
  ]
    .filter(Boolean)
    .join(" ");
  if (notice.value) notice.value = { ...notice.value, text: `${text} ${notice.value.text}` };
  else inform(text, { label: "Start afresh", run: () => startProject(table) });
}

/**
 * The newer table under the project's choices. The roles that were guessed hold too, unless the table cannot be read with
 * them; `misfit` then says why.
 * @type {(table: Table, before: Inspection, options: JobOptions) => Promise<{ data: Data, misfit?: string }>}
 */
async function withChoices(table, before, options) {
  const { data: old, credit } = project.value;
  const keepsCopies = !credit && old.recipe?.condense === false;
  /** @param {Recipe} recipe */
  const under = (recipe) => {
    const choices = { ...carriedOver(recipe, table.found), ...(keepsCopies && { condense: false }) };
    const isEmpty = Object.keys(choices).length === 0;
    return isEmpty ? table.data : { ...table.data, recipe: { ...table.data.recipe, ...choices } };
  };
  const chosen = withNamedBinsFixed(old.recipe ?? {}, before);
  const data = under(chosen);
  const found = await inspect(data, options);
  if (ALL_ROLES.every((role) => ["", sourceOf(found, role)].includes(sourceOf(before, role)))) return { data };
  const whole = under(withGuessedRoles(chosen, before));
  try {
    await inspect(whole, options);
    return { data: whole };
  } catch (error) {
    if (!(error instanceof EngineError) || error.crashed) throw error;
    return { data, misfit: error.message };
  }
}

/** @type {(table: Table, parts?: Partial<Project>) => void} */
function startProject({ data, found }, parts) {
  const guesses = parts ? "" : guessesIn(found);
  const isHeaderUnsure = found.layout.header === false || found.headerDoubt !== undefined;
  const isUnasked = parts && !isOpen.value; // the first example, which leaves the user on the tab they chose
  batch(() => {
    showProject({ ...newProject(data, descriptionIn(found)), lab: project.value.lab, ...parts }, data.file.name);
    if (!parts) offerFirstStep();
    if (!isUnasked) tab.value = isHeaderUnsure ? "data" : "network";
    if (!isHeaderUnsure) tellOfGuesses(guesses);
  });
}

/** Tells of guesses, if there are any, with the way to the Data tab. @param {string} guesses */
export function tellOfGuesses(guesses) {
  const run = () => {
    tab.value = "data";
    dismiss();
  };
  if (guesses) inform(guesses, { label: "Review", run });
}

/** The guesses that change what is learned, in one line. @param {Inspection} found */
function guessesIn(found) {
  const { columns, layout, counts, offered = [] } = found;
  const guessed = guessedRoles(found);
  const included = columns.filter(({ recipe }) => recipe.include);
  const missing = included.reduce((sum, column) => sum + column.missing, 0);
  const numeric = included.filter(({ recipe }) => recipe.kind === "number").length;
  const tidied = included.filter(({ states }) => states.some(({ spellings }) => spellings.length > 1)).length;
  const joined = columns.flatMap(({ joins }) => joins ?? []).length;
  const aside = columns.length - included.length - joined - (counts ? 1 : 0) - columns.filter(roleOf).length;
  const codes = [...new Set(sentinelsIn({ columns }).flatMap(({ marks }) => marks))];
  const [coded, wild, computed] = ["categories", "wild", "computed"].map((sought) =>
    included.filter(({ notes }) => notes.some(({ kind }) => kind === sought)),
  );
  const guesses = [
    guessed.length && `took ${takenFor(found, guessed)}`,
    ...roleQuestions(found).map(({ role, source }) =>
      role === "time" ? "noticed that the rows may be a series" : `noticed that “${source}” may hold ${role}`,
    ),
    layout.skip && `skipped ${counted(layout.skip, "title line")}`,
    layout.secondHeader && `found ${layout.headerRows} header rows`,
    counts && `took “${counts}” for counts of cases`,
    aside && `set ${counted(aside, "column")} aside`,
    joined && `joined ${counted(joined, "indicator")}`,
    numeric && `read ${counted(numeric, "column")} as numbers`,
    tidied && `merged spellings in ${counted(tidied, "column")}`,
    missing && `found ${counted(missing, "missing cell")}`,
    codes.length && `noticed that ${listed(codes)} may stand for “no answer”`,
    coded.length && `noticed that ${counted(coded.length, "column")} of numbers may hold codes`,
    wild.length && `noticed a wild cell in ${counted(wild.length, "column")}`,
    computed.length && `took ${counted(computed.length, "column")} to be computed from others`,
    ...offered.map((source) => `noticed that “${source}” may describe the rows, and be no variable`),
  ].filter((guess) => typeof guess === "string");
  return guesses.length > 0 ? `Credence ${listed(guesses)}.` : "";
}
