import { call } from "../engine/client.js";
import { downloadFile } from "../files/download.js";
import { project } from "../state/history.js";
import { report } from "../state/notices.js";
import { allEditsSettled } from "../state/pendingEdits.js";

/**
 * Hands the user a file named after the project.
 * @param {string} ending follows the name, such as "-beliefs.csv"
 * @param {BlobPart[]} parts
 */
export function download(ending, ...parts) {
  const { blueprint, title, data } = project.value;
  downloadFile(new File(parts, (blueprint ? title : data.file.name.replace(/\.[^.]*$/, "")) + ending));
}

/** The byte order mark makes spreadsheets read it as UTF-8. @type {(ending: string, text: string) => void} */
export const downloadCsv = (ending, text) => download(ending, "\ufeff", text);

export const exportBeliefs = () =>
  allEditsSettled()
    .then(() => call("writeBeliefs", project.value.knowledge))
    .then(({ text }) => downloadCsv("-beliefs.csv", text), report);
