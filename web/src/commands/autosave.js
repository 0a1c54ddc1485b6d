// Keeps a copy of each project in the browser, as it is edited.
/** @import { Change, Entry, Version } from "../files/store.js" */
/** @import { Project } from "../project/project.js" */
import { computed, effect, signal, untracked } from "@preact/signals";
import { fileBlob } from "../engine/client.js";
import * as journal from "../files/journal.js";
import { storedHeaderOf } from "../files/project.js";
import * as store from "../files/store.js";
import { editedOrigin, isOpen, lastGesture, origin, project } from "../state/history.js";
import { isInLesson } from "../state/lesson.js";
import { isEditPending } from "../state/pendingEdits.js";
import { isUntouchedExample } from "./examples.js";
import { downloaded } from "./project.js";

/**
 * What this tab knows about the stored copy of one project.
 * @typedef {object} Copy
 * @property {symbol} origin
 * @property {string} id under which this tab writes it
 * @property {string} tableKey
 * @property {Version} [base] the entry that it was opened from
 * @property {Version} [stored] the entry that holds it
 * @property {Project} [work] the newest that is stored or due, or that the user removed
 * @property {number} unfiled how many edits no saved file holds
 * @property {symbol} [gesture] that of the last edit
 * @property {string} [packedTable] for the journal, which cannot wait for it to be read
 */

/** @typedef {{ work: Project, time: number, isKept: boolean }} Draft */
/** @typedef {{ kind: "full" } | { kind: "failed", reason: string }} StorageProblem */

const PAUSE_MS = 400;

/** So many edits would be a nuisance to make again. */
const WORTH_A_FILE = 5;

export const storageProblem = signal(/** @type {StorageProblem | undefined} */ (undefined));

/** The stored projects, newest first. */
export const entries = signal(/** @type {Entry[]} */ ([]));

/** @type {Map<symbol, Copy>} */
const copies = new Map();

/** What has yet to be stored, also of projects that are no longer on show. */
const due = signal(/** @type {Map<Copy, Draft>} */ (new Map()));

const isWorthStoring = computed(() => isOpen.value && !isInLesson.value && !isUntouchedExample.value);

/** The entry that holds the open project. */
export const openEntry = computed(() => {
  const [all, copy] = [entries.value, copies.get(origin.value)];
  return all.find(({ id }) => id === copy?.stored?.id);
});

export const status = computed(() => {
  if (!isWorthStoring.value) return undefined;
  const isDue = [...due.value.keys()].some((copy) => copy.origin === origin.value);
  if (isDue) return storageProblem.value ? "unsaved" : "saving";
  return openEntry.value ? "saved" : "unsaved";
});

/** Whether the open project holds much that only this browser has. */
export const needsFile = computed(() => (openEntry.value?.unfiled ?? openEntry.value?.beliefs ?? 0) >= WORTH_A_FILE);

let writes = Promise.resolve();
let timer = 0;
let lastTime = 0;
let hasAskedToPersist = false;

export function storeEdits() {
  effect(() => {
    const [work, from, isKept] = [project.value, origin.value, isWorthStoring.value];
    if (isOpen.value)
      untracked(() => follow(copies.get(from) ?? newCopy(work, { origin: from, unfiled: inherited() }), work, isKept));
  });
  effect(() => {
    const work = downloaded.value;
    const copy = [...copies.values()].find((copy) => work && copy.work === work);
    if (work && copy?.stored) untracked(() => schedule(Object.assign(copy, { unfiled: 0 }), work, true));
  });
  addEventListener("focus", refresh);
  addEventListener("pagehide", noteDue);
  document.addEventListener("visibilitychange", noteDue); // a phone may end a hidden page without a word
  addEventListener("beforeunload", (event) => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur(); // enters what was typed
    if (!noteDue() || isEditPending()) event.preventDefault();
  });
}

/** A project that is given a newer table brings its edits along. */
const inherited = () => (editedOrigin.value && copies.get(editedOrigin.value)?.unfiled) ?? 0;

const newId = () => crypto.getRandomValues(new BigUint64Array(2)).join("-");

/** @type {(work: Project, known: Partial<Copy>) => Copy} */
function newCopy({ data: { file } }, known) {
  /** @type {Copy} */
  const copy = { origin: Symbol(), id: newId(), tableKey: file.id, unfiled: 0, ...known };
  copies.set(copy.origin, copy);
  journal.packed(fileBlob(file)).then((text) => (copy.packedTable = text), fail);
  return copy;
}

/**
 * Gives the origin under which to show a project just read from the store, so that its edits go on from that entry.
 * @type {(entry: Entry, work: Project) => symbol}
 */
export function adopt({ id, time, tableKey, beliefs, unfiled = beliefs }, work) {
  const known = [...copies.values()].find(
    (copy) => copy.stored?.id === id && copy.stored.time === time && !due.value.has(copy),
  );
  const copy = known ?? newCopy(work, { tableKey, unfiled, base: { id, time }, stored: { id, time } });
  copy.work = work;
  return copy.origin;
}

/** The ID to which this tab has moved an entry by editing it, or else the same. @param {string} id */
export const movedId = (id) => [...copies.values()].findLast(({ base }) => base?.id === id)?.stored?.id ?? id;

/** An example whose edits are all undone leaves the store again. @type {(copy: Copy, work: Project, isKept: boolean) => void} */
function follow(copy, work, isKept) {
  const wanted = isKept ? work : undefined;
  if (copy.work !== wanted) {
    const isEdit = editedOrigin.value && (!lastGesture.value || lastGesture.value !== copy.gesture);
    if (isKept && isEdit) copy.unfiled++;
    copy.gesture = lastGesture.value;
    schedule(copy, work, isKept);
  } else if (isKept) journal.lastShown.set(due.value.has(copy) ? copy.id : (copy.stored ?? copy).id);
}

/** @type {(copy: Copy, work: Project, isKept: boolean) => void} */
function schedule(copy, work, isKept) {
  copy.work = isKept ? work : undefined;
  lastTime = Math.max(Date.now(), lastTime + 1);
  due.value = new Map(due.value).set(copy, { work, time: lastTime, isKept });
  clearTimeout(timer);
  if (copy.stored) timer = setTimeout(flush, PAUSE_MS);
  else flush();
  if (isKept) journal.lastShown.set(copy.id);
}

/** Firefox puts the question to the user, so it waits until there is an edit to lose. Only a secure page may ask. */
function askToPersist() {
  hasAskedToPersist = true;
  if (isSecureContext) navigator.storage.persist().catch(() => {}); // a refusal leaves things as they were
}

/** @type {(copy: Copy, draft: Draft) => Change} */
function changeOf({ id, tableKey, base, unfiled }, { work, time, isKept }) {
  const [beliefs, bytes] = [work.knowledge.beliefs.length, fileBlob(work.data.file).size];
  const entry = { id, time, title: work.title, beliefs, bytes, tableKey, unfiled };
  return { entry, header: isKept ? storedHeaderOf(work) : undefined, replaces: base };
}

/** Runs the tasks that change the store one at a time. @param {() => Promise<void>} task */
function enqueue(task) {
  const done = writes.then(task);
  writes = done.catch(() => {});
  return done;
}

/** Stores all that is due. A project that does not fit stays due, and holds up no other. */
export const flush = () =>
  enqueue(async () => {
    /** @type {unknown[]} */
    const failures = [];
    for (const [copy, draft] of due.value) await write(copy, draft).catch((error) => failures.push(error));
    if (failures.length > 0) fail(failures[0]);
    else storageProblem.value = undefined;
  });

/** @type {(copy: Copy, draft: Draft) => Promise<void>} */
async function write(copy, draft) {
  await store.apply(changeOf(copy, draft), fileBlob(draft.work.data.file));
  journal.strike(copy.id, draft.time);
  if (copy.unfiled > 0 && !hasAskedToPersist) askToPersist();
  copy.stored = draft.isKept ? { id: copy.id, time: draft.time } : undefined;
  await refresh();
  due.value = new Map([...due.value].filter(([, other]) => other !== draft));
}

export async function refresh() {
  entries.value = await store.list().catch(() => []); // the first write will say what is wrong
}

/** Writes the edits that are not yet stored to the journal, and says whether closing the page would lose none. */
function noteDue() {
  const areSafe = [...due.value].map(([copy, draft]) => {
    const isNoted = !storageProblem.value && journal.note(changeOf(copy, draft), copy.packedTable);
    const hasTable = copy.packedTable || entries.value.some(({ tableKey }) => tableKey === copy.tableKey);
    return (isNoted && hasTable) || !draft.isKept || draft.work === downloaded.value;
  });
  return areSafe.every(Boolean);
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
function fail(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  storageProblem.value = isFull ? { kind: "full" } : { kind: "failed", reason: reasonOf(error) };
}

/**
 * Takes entries out of the store. Their projects are stored again only if they change; others may now fit.
 * @param {(id: string) => boolean} isRemoved
 * @param {() => Promise<void>} remove
 */
export async function withdraw(isRemoved, remove) {
  await enqueue(async () => {
    await remove();
    for (const { change } of journal.notes()) if (isRemoved(change.entry.id)) journal.strike(change.entry.id);
    const removed = [...copies.values()].filter((copy) => isRemoved((copy.stored ?? copy).id));
    for (const copy of removed) copy.stored = undefined;
    due.value = new Map([...due.value].filter(([copy]) => !removed.includes(copy)));
    await refresh();
  });
  await flush();
}

/**
 * Gives the way to undo the removal of an entry that is still stored. Its project then goes on from it, as before.
 * @type {(entry: Entry, restore: () => Promise<void>) => () => Promise<void>}
 */
export function wayBack({ id, time }, restore) {
  const held = [...copies.values()].filter(({ stored }) => stored?.id === id);
  return () =>
    enqueue(async () => {
      await restore();
      for (const copy of held) copy.stored ??= { id, time };
      await refresh();
    });
}
