// A workbook becomes the CSV of one sheet, under the kinds of its columns, as it comes in, and the page keeps that.
/** @import { JobOptions } from "../state/job.js" */

import { addFile, call } from "../engine/client.js";
import { ask } from "../state/dataQuestions.js";
import { inform, notice } from "../state/notices.js";

/**
 * The chosen sheet of a workbook, with what was left out of it, or any other file as it is.
 * @type {(blob: File, options: JobOptions) => Promise<{ text: File, notes: string[] }>}
 */
export async function asText(blob, options) {
  const file = addFile(blob, blob.name);
  const { sheets } = await call("sheets", file, options);
  if (sheets.length === 0) return { text: blob, notes: [] };
  let [name, sheet] = [blob.name, sheets[0].name];
  if (sheets.length > 1) {
    sheet = await ask((asking) => ({ kind: "sheet", name: blob.name, sheets, ...asking }), options.signal);
    name = name.replace(/(\.[^.]*)?$/, (ending) => ` (${sheet})${ending}`);
  }
  const { csv, notes } = await call("sheet", { ...file, sheet }, options);
  options.signal.throwIfAborted();
  return { text: new File([csv], name), notes };
}

/**
 * Opens files of which some may be workbooks, and adds the sheets' notes to what the user is told.
 * @type {(blobs: File[], options: JobOptions, open: (texts: File[]) => Promise<unknown>) => Promise<void>}
 */
export async function withSheets(blobs, options, open) {
  const read = [];
  for (const blob of blobs) read.push(await asText(blob, options));
  await open(read.map(({ text }) => text));
  const [told, notes] = [notice.value, read.flatMap(({ notes }) => notes)];
  if (notes.length === 0 || told?.kind === "error") return;
  inform([...notes, told?.text ?? ""].join(" ").trim(), told?.action);
}
