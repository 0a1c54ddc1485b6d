/** @import { File as EngineFile } from "../engine/protocol" */
/** @import { JobOptions } from "../state/job.js" */

import { counted } from "../base/words.js";
import { addFile, call } from "../engine/client.js";
import { copyOf } from "../files/copy.js";
import { readProject } from "../files/project.js";
import { withBeliefs, withConfounded } from "../project/knowledge.js";
import { keepingNamed } from "../project/recipe.js";
import { tidy } from "../state/arrangement.js";
import { changeData, data, inspect } from "../state/data.js";
import { editKnowledge } from "../state/knowledge.js";
import { inform } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { names } from "../state/view.js";
import { readNetworkFile } from "./network.js";
import { showProject } from "./project.js";
import { openTable } from "./table.js";
import { withSheets } from "./workbook.js";

/** Opens picked or dropped files, projects and tables before the beliefs and networks about them. @param {File[]} blobs */
export const openFiles = (blobs) =>
  opening.run((options) => withSheets(blobs, options, (texts) => openTexts(texts, options)));

/** @type {(blobs: File[], options: JobOptions) => Promise<void>} */
async function openTexts(blobs, options) {
  const kinds = await Promise.all(blobs.map((blob) => kindOf(blob, options)));
  const ofKind = (/** @type {string} */ kind) => blobs.filter((_, i) => kinds[i] === kind);
  for (const blob of ofKind("project")) showProject(await readProject(blob, options), blob.name);
  for (const blob of ofKind("table")) await openTable(blob, options);
  for (const blob of ofKind("beliefs")) await importKnowledge(addFile(blob, blob.name), options);
  const [network, ...others] = ofKind("network");
  if (network) await readNetworkFile(addFile(await copyOf(network), network.name), options);
  if (others.length > 0) inform(`Networks open one at a time, so only ${network.name} was read.`);
}

/**
 * A file that the engine does not recognise may be a table in another encoding.
 * @type {(blob: File, options: JobOptions) => Promise<string>}
 */
const kindOf = (blob, options) =>
  call("identify", addFile(blob, blob.name), options).then(
    ({ kind }) => kind,
    () => "table",
  );

/** @type {(file: EngineFile, options: JobOptions) => Promise<void>} */
async function importKnowledge(file, options) {
  const found = await inspect(data.value, options);
  const redundant = found.columns.filter(({ standIn }) => standIn).map(({ recipe }) => recipe.name ?? "");
  const { beliefs, tiers, confounded } = await call(
    "readKnowledge",
    { file, variables: [...names.value, ...redundant] },
    options,
  );
  options.signal.throwIfAborted();
  const [label, gesture] = [`importing ${file.name}`, Symbol()];
  const kept = keepingNamed(data.value, found, { beliefs, tiers, confounded });
  if (kept !== data.value) await changeData(label, { data: kept }, options, { gesture });
  const accepted = await editKnowledge(
    label,
    (known) => ({
      ...withConfounded(withBeliefs(known, beliefs), confounded),
      tiers: tiers.length > 0 ? tiers : known.tiers,
    }),
    { gesture },
  );
  if (accepted && tiers.length > 0) await tidy(label, gesture);
  const read = [
    (beliefs.length > 0 || (tiers.length === 0 && !confounded)) && counted(beliefs.length, "belief"),
    confounded && counted(confounded.length, "unmeasured cause"),
    tiers.length > 0 && counted(tiers.length, "tier"),
  ];
  if (accepted) inform(`Read ${read.filter(Boolean).join(" and ")} from ${file.name}.`);
}
