/** @import { Project } from "../project/project.js" */
/** @import { Entry } from "../files/store.js" */
import { computed, effect, signal, untracked } from "@preact/signals";
import { fileBlob } from "../engine/client.js";
import { EXTENSION, headerOf, readProject } from "../files/project.js";
import * as store from "../files/store.js";
import { isOpen, project } from "../state/history.js";
import { current as lesson } from "../state/lesson.js";
import { inform, report } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { EXAMPLES, isUntouchedExample, openExample } from "./examples.js";
import { downloaded, showProject } from "./project.js";

/**
 * Why the work is not being stored. After a conflict or an unreadable file, nothing is until the user decides.
 * @typedef {{ kind: "full" | "conflict" } | { kind: "failed", reason: string }
 *   | { kind: "unreadable", reason: string, file: File }} StorageProblem
 * @typedef {{ work: Project, revision: string, tableKey: string }} Version
 */

const PAUSE_MS = 400;

export const storageProblem = signal(/** @type {StorageProblem | undefined} */ (undefined));

/** What this tab last put in the store or took from it. */
const stored = signal(/** @type {Version | undefined} */ (undefined));
/** The work as it was when the store was erased. It is not stored again until it changes. */
const erased = signal(/** @type {Project | undefined} */ (undefined));

/** A lesson is never stored. An untouched example is stored only over an edited copy of itself, as after undo. */
const isWorthStoring = computed(
  () =>
    isOpen.value &&
    !lesson.value &&
    (!isUntouchedExample.value || stored.value?.work.data.file === project.value.data.file),
);
const isDue = computed(
  () => isWorthStoring.value && project.value !== stored.value?.work && project.value !== erased.value,
);
const awaitsDecision = () => storageProblem.value?.kind === "conflict" || storageProblem.value?.kind === "unreadable";

export const status = computed(() => {
  if (!isWorthStoring.value) return undefined;
  if (project.value === stored.value?.work) return "saved";
  return isDue.value && !storageProblem.value ? "saving" : "unsaved";
});

/** The newest work that the engine has encoded. @type {{ work: Project, header: string } | undefined} */
let draft;
/** The write under way. @type {Version | undefined} */
let writing;
let encodings = Promise.resolve();
let writes = Promise.resolve();
let timer = 0;

/** Opens the stored work, or else an example, and from then on stores every change. */
export async function resumeWork() {
  await openStored();
  if (!isOpen.value && !opening.running.value) openExample(EXAMPLES[0].name);
  effect(() => {
    if (project.value && isDue.value) untracked(schedule);
  });
  addEventListener("pagehide", writeOnLeaving);
  addEventListener("beforeunload", (event) => {
    if (storageProblem.value && isDue.value && project.value !== downloaded.value) event.preventDefault();
  });
}

export async function openStored() {
  const entry = await store.load().catch(() => undefined); // the first write will say what is wrong
  if (!entry) return;
  const file = new File([entry.header, entry.table], `autosave${EXTENSION}`);
  await opening.run(async (options) => {
    try {
      showProject(await readProject(file, options), "the stored work");
      stored.value = { work: project.value, revision: entry.revision, tableKey: entry.tableKey };
      storageProblem.value = undefined;
    } catch (error) {
      if (!options.signal.aborted) storageProblem.value = { kind: "unreadable", reason: reasonOf(error), file };
    }
  });
}

/** Encodes at once, as a closing page cannot wait for the engine, and writes when the edits pause. */
function schedule() {
  encodings = encodings.then(encode).catch(fail);
  clearTimeout(timer);
  timer = setTimeout(() => enqueue(false), PAUSE_MS);
}

async function encode() {
  const work = project.value;
  if (draft?.work !== work) draft = { work, header: await headerOf(work) };
}

/** @param {boolean} overwrite */
function enqueue(overwrite) {
  writes = writes.then(() => write(overwrite)).catch(fail);
}

/** Stores this tab's work in place of whatever is there. */
export const overwriteStored = () => enqueue(true);

/** @param {boolean} overwrite */
async function write(overwrite) {
  if (!overwrite && (awaitsDecision() || !isDue.value)) return;
  const work = project.value;
  await encodings;
  const header = draft?.work === work ? draft.header : await headerOf(work);
  const version = versionOf(work);
  const expected = overwrite ? undefined : (stored.value?.revision ?? store.EMPTY);
  writing = version;
  const isStored = await store.replace(expected, entryOf(version, header), fileBlob(work.data.file)).finally(() => {
    writing = undefined;
  });
  if (isStored) stored.value = version;
  storageProblem.value = isStored ? undefined : { kind: "conflict" };
}

/** A write under way may or may not complete, so the last edit is appended after both possible revisions. */
function writeOnLeaving() {
  if (!draft || draft.work === stored.value?.work || !isDue.value || storageProblem.value) return;
  const version = versionOf(draft.work);
  for (const before of new Set([stored.value, writing ?? stored.value])) {
    const table = before?.tableKey === version.tableKey ? undefined : fileBlob(draft.work.data.file);
    store.append(before?.revision ?? store.EMPTY, entryOf(version, draft.header), table).catch(fail);
  }
}

/** @type {(work: Project) => Version} */
function versionOf(work) {
  const { file } = work.data;
  const tableKey = stored.value?.work.data.file === file ? stored.value.tableKey : `table ${file.id}`;
  return { work, revision: crypto.getRandomValues(new BigUint64Array(1)).join(), tableKey };
}

/** @type {(version: Version, header: string) => Entry} */
const entryOf = ({ revision, tableKey }, header) => ({ revision, tableKey, header });

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
function fail(error) {
  if (storageProblem.value?.kind === "unreadable") return; // the user can still download that file
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  storageProblem.value = isFull ? { kind: "full" } : { kind: "failed", reason: reasonOf(error) };
}

export function eraseStored() {
  writes = writes
    .then(async () => {
      await store.erase();
      erased.value = project.value;
      stored.value = storageProblem.value = undefined;
      inform("Erased. The open work will be stored again only if you change it.");
    })
    .catch((error) => report(error, "Nothing could be erased. "));
}
