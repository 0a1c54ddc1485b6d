// The projects that the browser keeps, in IndexedDB.
//
// Each is held in pieces, so that the list is quick to read and an edit does not store the table again:
// ["entry", id], ["header", id] and ["table", tableKey, n]. Only the tab that made up an ID writes under it. A tab that
// goes on with a stored project moves it to an ID of its own, so two tabs never overwrite each other.
import { clear, createStore, promisifyRequest as settled } from "idb-keyval";

/**
 * @typedef {{ id: string, time: number }} Version
 * @typedef {Version & { title: string, beliefs: number, bytes: number, tableKey: string, unfiled?: number }} Entry
 *   `unfiled` counts the edits that no saved file holds
 * @typedef {object} Change
 * @property {Entry} entry
 * @property {string} [header] a line of JSON with the project, less its table; without it the entry is removed
 * @property {Version} [replaces] is removed, unless it has changed
 */

/** Tables are kept as plain bytes, since WebKit's private windows store no Blobs, and browsers limit a value's size. */
const CHUNK_BYTES = 32 << 20;

const transact = createStore("credence-projects", "projects");

/** The range of all keys that begin with the given parts. @param {string[]} start */
const under = (...start) => IDBKeyRange.bound(start, [...start, []]);

/** @type {(store: IDBObjectStore) => Promise<Entry[]>} */
const entriesIn = (store) => settled(store.getAll(under("entry")));

/** Lists the stored projects, newest first. */
export const list = async () => (await transact("readonly", entriesIn)).sort((a, b) => b.time - a.time);

/** @type {(id: string) => Promise<{ entry: Entry, header: string, table: Blob } | undefined>} */
export const load = async (id) =>
  transact("readonly", async (store) => {
    const entry = await settled(store.get(["entry", id]));
    if (!entry) return undefined;
    const chunks = await settled(store.getAll(under("table", entry.tableKey)));
    return { entry, header: await settled(store.get(["header", id])), table: new Blob(chunks) };
  });

/**
 * Makes a change, unless a later one has been made. A failure changes nothing.
 * @param {Change} change
 * @param {Blob} [table] is read only if the store lacks it; if both do, nothing changes
 * @returns {Promise<void>}
 */
export async function apply(change, table) {
  if (!(await write(change)) && table) await write(change, await chunksOf(table));
}

/** @type {(change: Change, chunks?: ArrayBuffer[]) => Promise<boolean>} false if it needs the table */
const write = ({ entry, header, replaces }, chunks) =>
  update(async (store) => {
    const entries = await entriesIn(store);
    if (entries.some(({ id, time }) => id === entry.id && time >= entry.time)) return true;
    if (header === undefined) return drop(store, entry.id).then(() => true);
    if (!entries.some(({ tableKey }) => tableKey === entry.tableKey)) {
      if (!chunks) return false;
      for (const [n, chunk] of chunks.entries()) store.put(chunk, ["table", entry.tableKey, n]);
    }
    store.put(entry, ["entry", entry.id]);
    store.put(header, ["header", entry.id]);
    const replaced = entries.find(({ id, time }) => id === replaces?.id && time === replaces.time);
    if (replaced) await drop(store, replaced.id);
    return true;
  });

/** @param {Blob} table */
const chunksOf = (table) =>
  Promise.all(
    Array.from({ length: Math.ceil(table.size / CHUNK_BYTES) }, (_, n) =>
      table.slice(n * CHUNK_BYTES, (n + 1) * CHUNK_BYTES).arrayBuffer(),
    ),
  );

/** @param {string} id */
export const remove = (id) => update((store) => drop(store, id));

export const erase = async () => clear(transact);

/** A table goes with the last entry that has it. @type {(store: IDBObjectStore, id: string) => Promise<void>} */
async function drop(store, id) {
  const entries = await entriesIn(store);
  const tableKey = entries.find((entry) => entry.id === id)?.tableKey;
  if (tableKey === undefined) return;
  store.delete(["entry", id]);
  store.delete(["header", id]);
  if (entries.filter((entry) => entry.tableKey === tableKey).length === 1) store.delete(under("table", tableKey));
}

/**
 * Resolves once all of an edit is stored, and stores none of one that fails.
 * @template Result
 * @param {(store: IDBObjectStore) => Promise<Result>} edit
 * @returns {Promise<Result>}
 */
const update = async (edit) =>
  transact("readwrite", (store) => {
    const { transaction } = store;
    return new Promise((resolve, reject) => {
      const edited = edit(store);
      transaction.oncomplete = () => resolve(edited);
      transaction.onabort = () => reject(transaction.error);
      edited.catch((error) => {
        reject(transaction.error ?? error);
        if (!transaction.error) transaction.abort();
      });
    });
  });
