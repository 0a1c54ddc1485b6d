// The project file: a first line, which the engine writes and checks, and then the table's own bytes.
/** @import { CallOptions } from "../engine/client.js" */
/** @import { Project as SavedProject } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
import { addFile, call } from "../engine/client.js";
import { descriptionOf } from "../project/blueprint.js";
import { newProject, variableNames } from "../project/project.js";

export const EXTENSION = ".credence";

/** The version of the project file that the engine writes. */
const VERSION = 4;

/** @type {(work: Project) => SavedProject} */
const savedOf = ({ table: _derived, positions, ...fields }) => ({
  ...fields,
  positions: [...positions].map(([name, { x, y }]) => ({ name, x, y })),
});

/** @param {Project} work */
export const headerOf = async (work) => (await call("writeProject", savedOf(work))).text;

/** The header less its checksums, for the browser's store: a closing page cannot wait for the engine. @param {Project} work */
export const storedHeaderOf = (work) => `${JSON.stringify({ version: VERSION, project: savedOf(work) })}\n`;

/** Takes a header of either kind. @type {(header: string, table: Blob, options: CallOptions) => Promise<Project>} */
export const readStoredProject = async (header, table, options) =>
  projectOf(await call("upgradeProject", JSON.parse(header), options), table, options);

/** @type {(blob: File, options: CallOptions) => Promise<Project>} */
export async function readProject(blob, options) {
  const { project: saved, tableStart } = await call("readProject", addFile(blob, blob.name), options);
  // A copy, because the next save may well replace this file.
  const bytes = await new Response(blob.slice(tableStart).stream()).blob();
  return projectOf(saved, bytes, options);
}

/** @type {(saved: SavedProject, bytes: Blob, options: CallOptions) => Promise<Project>} */
async function projectOf(saved, bytes, options) {
  const data = { ...saved.data, file: addFile(bytes, saved.data.file.name) };
  const positions = new Map(saved.positions.map(({ name, ...point }) => [name, point]));
  const { blueprint } = saved;
  const table = blueprint ? descriptionOf(blueprint) : await call("describe", data, options);
  const work = { ...newProject(data, table), ...saved, data, positions };
  if (blueprint) await call("flaws", blueprint, options);
  else await call("check", { variables: variableNames(work), knowledge: work.knowledge }, options);
  options.signal.throwIfAborted();
  return work;
}
