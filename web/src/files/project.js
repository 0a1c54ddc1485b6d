// The project file: a first line, which only the engine writes and reads, and then the table's own bytes.
/** @import { CallOptions } from "../engine/client.js" */
/** @import { Project } from "../project/project.js" */
import { addFile, call } from "../engine/client.js";
import { newProject, variableNames } from "../project/project.js";

export const EXTENSION = ".credence";

/** @param {Project} work */
export async function headerOf({ table: _derived, positions, ...fields }) {
  const placed = [...positions].map(([name, { x, y }]) => ({ name, x, y }));
  return (await call("writeProject", { ...fields, positions: placed })).text;
}

/** @type {(blob: File, options: CallOptions) => Promise<Project>} */
export async function readProject(blob, options) {
  const { project: saved, tableStart } = await call("readProject", addFile(blob, blob.name), options);
  // A copy, because the next save may well replace this file.
  const bytes = await new Response(blob.slice(tableStart).stream()).blob();
  const data = { ...saved.data, file: addFile(bytes, saved.data.file.name) };
  const positions = new Map(saved.positions.map(({ name, ...point }) => [name, point]));
  const work = { ...newProject(data, await call("describe", data, options)), ...saved, data, positions };
  await call("check", { variables: variableNames(work), knowledge: work.knowledge }, options);
  options.signal.throwIfAborted();
  return work;
}
