import { call } from "../engine/client.js";
import { project } from "../state/history.js";
import { report } from "../state/notices.js";

/**
 * Hands the user a file named after the project.
 * @param {string} ending follows the name, such as "-beliefs.csv"
 * @param {BlobPart[]} parts
 */
export function download(ending, ...parts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts));
  link.download = project.value.data.file.name.replace(/\.[^.]*$/, "") + ending;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The mark at the start makes spreadsheets read it as UTF-8. @type {(ending: string, text: string) => void} */
export const downloadCsv = (ending, text) => download(ending, "\ufeff", text);

export const exportBeliefs = () =>
  call("writeBeliefs", project.value.knowledge).then(({ text }) => downloadCsv("-beliefs.csv", text), report);
