/** @import { FileKind } from "../engine/protocol" */
/** @import { JobOptions } from "../state/job.js" */

import { addFile, call } from "../engine/client.js";
import { copyOf } from "../files/copy.js";
import { readProject } from "../files/project.js";
import { dismiss, inform, notice } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { names } from "../state/view.js";
import { importKnowledge } from "./knowledge.js";
import { readNetworkFile } from "./network.js";
import { showProject } from "./project.js";
import { openTable, replaceWith, tellOfGuesses } from "./table.js";
import { withSheets } from "./workbook.js";

/** @typedef {FileKind & { blob: File }} Recognised */

/** How the name starts of the file that pasted text becomes. */
export const PASTED = "Pasted cells";

/** Where each kind of file goes, and the button that takes it there. */
const PLACES = {
  table: { advice: "It goes to Open data. Beliefs have a header such as from,to or variable,tier.", label: "Open it" },
  project: { advice: "It goes to Open data.", label: "Open it" },
  beliefs: { advice: "It goes to Import beliefs.", label: "Import it" },
  network: { advice: "It goes to Import beliefs, or to Open network.", label: "Open it" },
  other: { advice: "Credence reads cells with the names of their columns on top.", label: "" },
};

/** Opens picked or dropped files, projects and tables before the beliefs and networks about them. @param {File[]} blobs */
export const openFiles = (blobs) =>
  take(blobs, ["project", "table", "beliefs", "network"], "a table, beliefs or a network", async (files, options) => {
    for (const blob of ofKind(files, "project")) {
      const { work, news } = await readProject(blob, options);
      showProject(work, blob.name);
      tellOfGuesses(news);
    }
    for (const blob of ofKind(files, "table")) await openTable(blob, options);
    await importKnowledge(ofKind(files, "beliefs"), options);
    await offerNetwork(ofKind(files, "network"), false, options);
  });

/** Adds beliefs, tiers or a network's arcs to the open project, which it never replaces. @param {File[]} blobs */
export const importBeliefs = (blobs) =>
  take(blobs, ["beliefs", "network"], "beliefs", async (files, options) => {
    await importKnowledge(ofKind(files, "beliefs", "table"), options);
    await offerNetwork(ofKind(files, "network"), true, options);
  });

/** @param {File} blob */
export const replaceTable = (blob) =>
  take([blob], ["table"], "a table", ([{ blob }], options) => replaceWith(blob, options));

/**
 * Uses files if all are of the wanted kinds, and else refuses them all.
 * One that seems to be nothing is used, since its reader can say what is wrong with it.
 * @param {File[]} blobs
 * @param {FileKind["kind"][]} kinds
 * @param {string} wanted those kinds in words
 * @param {(files: Recognised[], options: JobOptions) => Promise<void>} use
 */
const take = (blobs, kinds, wanted, use) =>
  opening.run((options) =>
    withSheets(blobs, options, async (texts) => {
      const files = await Promise.all(texts.map((blob) => recognise(blob, options)));
      const misplaced = files.find(({ kind, seems }) => seems && !kinds.includes(kind));
      if (misplaced) refuse(misplaced, wanted);
      else await use(files, options);
    }),
  );

/** @type {(blob: File, options: JobOptions) => Promise<Recognised>} */
async function recognise(blob, options) {
  return { blob, ...(await call("recognise", { file: addFile(blob, blob.name), variables: names.value }, options)) };
}

/** @type {(files: Recognised[], ...kinds: FileKind["kind"][]) => File[]} */
const ofKind = (files, ...kinds) => files.filter(({ kind }) => kinds.includes(kind)).map(({ blob }) => blob);

/** @type {(file: Recognised, wanted: string) => void} */
function refuse({ blob, kind, seems }, wanted) {
  const { advice, label } = PLACES[kind];
  const subject = blob.name.startsWith(PASTED) ? "The pasted text" : blob.name;
  notice.value = {
    kind: "error",
    text: `${subject} seems to be ${seems}, not ${wanted}, so nothing has changed. ${advice}`,
    action: label ? { label, run: () => openInstead(blob) } : undefined,
  };
}

/** @param {File} blob */
function openInstead(blob) {
  dismiss();
  openFiles([blob]);
}

/** @type {(blobs: File[], isForBeliefs: boolean, options: JobOptions) => Promise<void>} */
async function offerNetwork([network, ...others], isForBeliefs, options) {
  if (network) await readNetworkFile(addFile(await copyOf(network), network.name), isForBeliefs, options);
  if (others.length > 0) inform(`Networks open one at a time, so only ${network.name} was read.`);
}
