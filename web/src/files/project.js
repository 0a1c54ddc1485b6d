// The project file: a first line, which the engine writes and checks, and then the table's own bytes.
/** @import { CallOptions } from "../engine/client.js" */
/** @import { Data, Description, Project as SavedProject } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
import { addFile, call } from "../engine/client.js";
import { putAside } from "../project/aside.js";
import { descriptionOf } from "../project/blueprint.js";
import { newProject, variableNames } from "../project/project.js";
import { variablesIn } from "../project/questions.js";
import { keepingNamed } from "../project/recipe.js";
import { guessedRoles, takenFor } from "../project/roles.js";

/** @typedef {{ work: Project, news: string }} Opened the news tells of roles that were not guessed when it was saved, or is "" */

export const EXTENSION = ".credence";

/** The version of the project file that the engine writes. */
const VERSION = 4;

/** @type {(work: Project) => SavedProject} */
const savedOf = ({ table, positions, ...fields }) => ({
  ...fields,
  roles: table.roles,
  positions: [...positions].map(([name, { x, y }]) => ({ name, x, y })),
});

/** @param {Project} work */
export const headerOf = async (work) => (await call("writeProject", savedOf(work))).text;

/** The header less its checksums, for the browser's store: a closing page cannot wait for the engine. @param {Project} work */
export const storedHeaderOf = (work) => `${JSON.stringify({ version: VERSION, project: savedOf(work) })}\n`;

/** Takes a header of either kind. @type {(header: string, table: Blob, options: CallOptions) => Promise<Opened>} */
export const readStoredProject = async (header, table, options) =>
  projectOf(await call("upgradeProject", JSON.parse(header), options), table, options);

/** @type {(blob: File, options: CallOptions) => Promise<Opened>} */
export async function readProject(blob, options) {
  const { project: saved, tableStart } = await call("readProject", addFile(blob, blob.name), options);
  // A copy, because the next save may well replace this file.
  const bytes = await new Response(blob.slice(tableStart).stream()).blob();
  return projectOf(saved, bytes, options);
}

/** @type {(saved: SavedProject, bytes: Blob, options: CallOptions) => Promise<Opened>} */
async function projectOf({ roles, ...saved }, bytes, options) {
  const stored = { ...saved.data, file: addFile(bytes, saved.data.file.name) };
  const positions = new Map(saved.positions.map(({ name, ...point }) => [name, point]));
  const { blueprint } = saved;
  const { data, table } = blueprint
    ? { data: stored, table: descriptionOf(blueprint) }
    : await describeSaved({ ...saved, roles, data: stored }, options);
  const guessed = guessedRoles(table, roles);
  const work = { ...newProject(data, table), ...saved, data, positions };
  if (guessed.length > 0) Object.assign(work, putAside(work, variableNames(work)));
  if (blueprint) await call("flaws", blueprint, options);
  else await call("check", { variables: variableNames(work), knowledge: work.knowledge }, options);
  options.signal.throwIfAborted();
  return {
    work,
    news: guessed.length > 0 ? `Credence now takes ${takenFor(table, guessed)}, so results may change.` : "",
  };
}

/**
 * A new guess at a role gives way if a belief, the order or a question needs its column as a variable.
 * @type {(saved: SavedProject, options: CallOptions) => Promise<{ data: Data, table: Description }>}
 */
async function describeSaved(saved, options) {
  const { data, knowledge, roles, settings, effects = [], conditions = [] } = saved;
  const table = await call("describe", data, options);
  if (guessedRoles(table, roles).length === 0) return { data, table };
  const asked = [
    ...(settings.order ?? []),
    ...effects.flatMap(variablesIn),
    ...conditions.map(({ variable }) => variable),
  ];
  const kept = keepingNamed(data, await call("inspect", data, options), knowledge, asked);
  return kept === data ? { data, table } : describeSaved({ ...saved, data: kept }, options);
}
