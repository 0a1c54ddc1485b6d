// The project file: a first line, which only the engine writes and reads, and then the table's own bytes.
/** @import { Project } from "../project/project.js" */
/** @import { JobOptions } from "../state/job.js" */
import { batch, signal } from "@preact/signals";
import { addFile, call, fileBlob } from "../engine/client.js";
import { newProject, variableNames } from "../project/project.js";
import { commit, isOpen, project } from "../state/history.js";
import { dismiss, report } from "../state/notices.js";
import { deselect, fitCount, hiddenExperts } from "../state/view.js";
import { download } from "./export.js";

export const EXTENSION = ".credence";

/** The project as it was last handed to the user. */
export const downloaded = signal(/** @type {Project | undefined} */ (undefined));

/** @param {Project} work */
export async function headerOf({ table: _derived, positions, ...fields }) {
  const placed = [...positions].map(([name, { x, y }]) => ({ name, x, y }));
  return (await call("writeProject", { ...fields, positions: placed })).text;
}

export async function saveProject() {
  const work = project.value;
  if (!isOpen.value) return;
  try {
    download(EXTENSION, await headerOf(work), fileBlob(work.data.file));
    downloaded.value = work;
  } catch (error) {
    report(error);
  }
}

/** @type {(blob: File, options: JobOptions) => Promise<Project>} */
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

/**
 * Replaces the open work, as a step that can be undone.
 * @param {Project} work
 * @param {string} source completes "Undo opening …"
 */
export const showProject = (work, source) =>
  batch(() => {
    commit(`opening ${source}`, work);
    dismiss();
    deselect();
    hiddenExperts.value = new Set();
    fitCount.value++;
  });
