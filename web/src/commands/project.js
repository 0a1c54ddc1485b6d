/** @import { Project } from "../project/project.js" */

import { batch, signal } from "@preact/signals";
import { fileBlob } from "../engine/client.js";
import { EXTENSION, headerOf } from "../files/project.js";
import { commit, isOpen, open, project } from "../state/history.js";
import { dismiss, report } from "../state/notices.js";
import { deselect, fitCount, hiddenExperts, layer } from "../state/view.js";
import { download } from "./export.js";

/** The project as it was last handed to the user. */
export const downloaded = signal(/** @type {Project | undefined} */ (undefined));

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

/** @param {string} name */
export function renameProject(name) {
  const title = name.trim();
  if (title !== project.value.title) commit("renaming the project", { title });
}

/**
 * Replaces the open work, as a step that can be undone.
 * @param {Project} work
 * @param {string} source completes "Undo opening …"
 * @param {symbol} [origin] if it has been on show before
 */
export const showProject = (work, source, origin) =>
  batch(() => {
    open(`opening ${source}`, work, origin);
    dismiss();
    deselect();
    hiddenExperts.value = new Set();
    if (layer.value === "beliefs" && work.knowledge.beliefs.length === 0) layer.value = "compare";
    fitCount.value++;
  });
