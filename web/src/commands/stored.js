// Brings back the projects that the browser has stored, and removes them.
import { signal } from "@preact/signals";
import * as journal from "../files/journal.js";
import { EXTENSION, readStoredProject } from "../files/project.js";
import * as singleSlot from "../files/singleSlot.js";
import * as store from "../files/store.js";
import { isOpen } from "../state/history.js";
import { inform, report } from "../state/notices.js";
import { opening } from "../state/opening.js";
import {
  adopt,
  entries,
  flush,
  movedId,
  openEntry,
  reasonOf,
  refresh,
  storeEdits,
  wayBack,
  withdraw,
} from "./autosave.js";
import { EXAMPLES, openExample } from "./examples.js";
import { openFiles } from "./open.js";
import { showProject } from "./project.js";
import { tellOfGuesses } from "./table.js";

/** A stored project that would not open. It stays in the store. */
export const unreadable = signal(/** @type {{ title: string, reason: string, file: File } | undefined} */ (undefined));

/** Whether the list of all stored projects is on show. */
export const isListShown = signal(false);

const isIdle = () => !isOpen.value && !opening.running.value;

/** Opens the project that this tab last showed, or the newest, or else an example. Stores every change from then on. */
export async function resumeWork() {
  const shown = journal.lastShown.get();
  storeEdits();
  const failure = await replayJournal().catch((error) => error);
  await takeOverSingleSlot();
  await refresh();
  const entry = entries.value.find(({ id }) => id === shown) ?? entries.value.at(0);
  if (entry && isIdle()) await reopen(entry);
  if (isIdle()) await openExample(EXAMPLES[0].name);
  if (failure) report(failure, "Your last edits are kept, but cannot be brought back until the store has room. ");
}

async function replayJournal() {
  for (const { change, table } of journal.notes()) {
    await store.apply(change, table);
    journal.strike(change.entry.id, change.entry.time);
  }
}

/** If there is no room to move that project, it stays where it is and opens as a file would. */
async function takeOverSingleSlot() {
  const found = await singleSlot.load().catch(() => undefined);
  if (!found) return;
  try {
    await store.apply(found.change, found.table);
    await singleSlot.erase();
  } catch {
    if (isIdle()) await openFiles([fileOf(found.change.header, found.table)]);
  }
}

/** @type {(header: string, table: Blob) => File} */
const fileOf = (header, table) => new File([header, table], `autosave${EXTENSION}`);

/** @param {store.Entry} entry */
export const reopen = ({ id, title }) =>
  opening.run(async (options) => {
    if (id === openEntry.value?.id) return;
    await flush();
    const found = (await store.load(id)) ?? (await store.load(movedId(id)));
    if (!found) {
      await refresh();
      throw new Error(`${title} has been changed or removed in another tab. The File menu now lists what is stored.`);
    }
    try {
      const { work, news } = await readStoredProject(found.header, found.table, options);
      showProject(work, title, adopt(found.entry, work));
      tellOfGuesses(news);
    } catch (error) {
      if (options.signal.aborted) return;
      unreadable.value = { title, reason: reasonOf(error), file: fileOf(found.header, found.table) };
    }
  });

/** @typedef {{ entry: store.Entry, restore: () => Promise<void> }} Removal */

/** The projects that were removed in this tab, which holds them until it closes. */
export const removed = signal(/** @type {Removal[]} */ ([]));

/** @param {store.Entry} entry */
export async function removeStored({ id: listed }) {
  try {
    await flush();
    const found = (await store.load(listed)) ?? (await store.load(movedId(listed)));
    if (!found) return await refresh();
    const { entry, header, table } = found;
    const removal = { entry, restore: wayBack(entry, () => store.apply({ entry, header }, table)) };
    removed.value = [...removed.value.filter((other) => other.entry.id !== entry.id), removal];
    await withdraw(
      (id) => id === entry.id,
      () => store.remove(entry.id),
    );
  } catch (error) {
    report(error, "Nothing was removed. ");
  }
}

/** @param {Removal} removal */
export const restoreStored = (removal) =>
  removal.restore().then(
    () => (removed.value = removed.value.filter((other) => other !== removal)),
    (error) => report(error, `${removal.entry.title} cannot be stored again yet. `),
  );

export const eraseStored = () =>
  withdraw(
    () => true,
    () => store.erase().then(singleSlot.erase),
  ).then(
    () => {
      removed.value = [];
      inform("Erased. The open work will be stored again only if you change it.");
    },
    (error) => report(error, "Nothing could be erased. "),
  );
