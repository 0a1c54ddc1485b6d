/** @import { Knowledge } from "../engine/protocol" */
import { counted, listed } from "../base/words.js";
import { call } from "../engine/client.js";
import { downloadFile } from "../files/download.js";
import { allKnown, sizeOf } from "../project/aside.js";
import { variableNames } from "../project/project.js";
import { waitingRules } from "../project/rules.js";
import { project } from "../state/history.js";
import { dismiss, inform, report } from "../state/notices.js";
import { allEditsSettled } from "../state/pendingEdits.js";

/**
 * Hands the user a file named after the project, or after the table if that is an example or a sample.
 * @param {string} ending follows the name, such as "-beliefs.csv"
 * @param {BlobPart[]} parts
 */
export function download(ending, ...parts) {
  const { title, credit, data } = project.value;
  downloadFile(new File(parts, (credit ? data.file.name : title).replace(/\.[a-z]\w*$/i, "") + ending));
}

/** The byte order mark makes spreadsheets read it as UTF-8. @type {(ending: string, text: string) => void} */
export const downloadCsv = (ending, text) => download(ending, "\ufeff", text);

/** @type {(ending: string, knowledge: Knowledge) => Promise<void>} */
const downloadBeliefs = async (ending, knowledge) => downloadCsv(ending, (await call("writeBeliefs", knowledge)).text);

/** Writes a file that can be read with this table. Beliefs kept aside cannot be, so a notice offers a file with them too. */
export async function exportBeliefs() {
  await allEditsSettled();
  const work = project.value;
  const exportAll = () => downloadBeliefs("-all-beliefs.csv", allKnown(work)).then(dismiss, report);
  if (sizeOf(work.knowledge) === 0) return exportAll();
  const { beliefs, tiers, confounded = [], selectedBy = [] } = work.aside;
  const subjects = [
    ...[...beliefs, ...confounded].flatMap(({ from, to }) => [from, to]),
    ...tiers.flat(),
    ...selectedBy,
  ];
  const absent = [...new Set(subjects)]
    .filter((name) => !variableNames(work).includes(name))
    .map((name) => `“${name}”`);
  const waiting = waitingRules(work).length;
  const omissions = [
    subjects.length > 0 &&
      `The file leaves out what is kept aside${absent.length > 0 ? ` about ${listed(absent)}` : ""}.`,
    waiting > 0 && `The file has ${counted(waiting, "certain belief")} softened, until you settle the clash.`,
  ].filter(Boolean);
  try {
    await downloadBeliefs("-beliefs.csv", work.knowledge);
  } catch (error) {
    return report(error);
  }
  if (omissions.length > 0)
    inform(omissions.join(" "), subjects.length > 0 ? { label: "Export that too", run: exportAll } : undefined);
}
