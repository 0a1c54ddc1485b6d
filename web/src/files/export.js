import { call } from "../engine/client.js";
import { project } from "../state/history.js";
import { report } from "../state/notices.js";

/** Hands the user a file. @param {File} file */
export function downloadFile(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Hands the user a file named after the project.
 * @param {string} ending follows the name, such as "-beliefs.csv"
 * @param {BlobPart[]} parts
 */
export const download = (ending, ...parts) =>
  downloadFile(new File(parts, project.value.data.file.name.replace(/\.[^.]*$/, "") + ending));

/** The mark at the start makes spreadsheets read it as UTF-8. @type {(ending: string, text: string) => void} */
export const downloadCsv = (ending, text) => download(ending, "\ufeff", text);

export const exportBeliefs = () =>
  call("writeBeliefs", project.value.knowledge).then(({ text }) => downloadCsv("-beliefs.csv", text), report);
