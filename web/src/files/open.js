/** @import { File as EngineFile } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
/** @import { JobOptions } from "../state/job.js" */
import { batch } from "@preact/signals";
import { addFile, call } from "../engine/client.js";
import { withBeliefs } from "../project/knowledge.js";
import { newProject } from "../project/project.js";
import { commit } from "../state/history.js";
import { Job } from "../state/job.js";
import { editKnowledge } from "../state/knowledge.js";
import { dismiss, inform } from "../state/notices.js";
import { deselect, fitCount, hiddenExperts, names } from "../state/view.js";
import { counted } from "../widgets/words.js";

/** Reading files. Nothing changes until one has been read whole. */
export const opening = new Job("Reading", (/** @type {(options: JobOptions) => Promise<void>} */ open, options) =>
  open(options),
);

/** Opens picked or dropped files, tables before the beliefs about them. @param {File[]} blobs */
export const openFiles = (blobs) =>
  opening.run(async (options) => {
    const files = blobs.map((blob) => addFile(blob, blob.name));
    const kinds = await Promise.all(files.map((file) => call("identify", file, options)));
    const ofKind = (/** @type {string} */ kind) => files.filter((_, i) => kinds[i]?.kind === kind);
    for (const file of ofKind("table")) await openTable(file, options);
    for (const file of ofKind("beliefs")) await importKnowledge(file, options);
  });

/** @param {string} name */
export const openExample = (name) =>
  opening.run(async (options) => {
    const { csv, ...parts } = await call("example", { name }, options);
    await openTable(addFile(new Blob([csv]), `${name}.csv`), options, parts);
  });

/** @type {(file: EngineFile, options: JobOptions, parts?: Partial<Project>) => Promise<void>} */
async function openTable(file, options, parts) {
  const data = { file };
  const table = await call("describe", data, options);
  options.signal.throwIfAborted();
  batch(() => {
    commit(`opening ${file.name}`, { ...newProject(data, table), ...parts });
    dismiss();
    deselect();
    hiddenExperts.value = new Set();
    fitCount.value++;
  });
}

/** @type {(file: EngineFile, options: JobOptions) => Promise<void>} */
async function importKnowledge(file, options) {
  const { beliefs, tiers } = await call("readKnowledge", { file, variables: names.value }, options);
  const accepted = await editKnowledge(`importing ${file.name}`, (known) => ({
    ...withBeliefs(known, beliefs),
    tiers: tiers.length > 0 ? tiers : known.tiers,
  }));
  const read = tiers.length > 0 ? counted(tiers.length, "tier") : counted(beliefs.length, "belief");
  if (accepted) inform(`Read ${read} from ${file.name}.`);
}
