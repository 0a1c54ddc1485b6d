// What the browser keeps: one project file, in two pieces so that an edit does not store the table again.
//
// Entries form a linked list: each is keyed by the revision before it, and the last is the current one. `replace`
// leaves a list of one. A closing page has no time to read first, so `append` writes unchecked. If another tab has
// written meanwhile, the key is taken or the entry is unreachable, and either way nothing is overwritten.
import { clear, createStore, promisifyRequest as settled } from "idb-keyval";

/** @typedef {{ revision: string, header: string, tableKey: string }} Entry */

/** The revision of an empty store. */
export const EMPTY = "";

const transact = createStore("credence", "autosave");

/** @param {string} revision */
const after = (revision) => `after ${revision}`;

/** @param {IDBObjectStore} store */
async function newest(store) {
  /** @type {Entry | undefined} */
  let last;
  for (;;) {
    const next = await settled(store.get(after(last?.revision ?? EMPTY)));
    if (!next) return last;
    last = next;
  }
}

/** @returns {Promise<(Entry & { table: Blob }) | undefined>} */
export const load = async () =>
  transact("readonly", async (store) => {
    const entry = await newest(store);
    return entry && { ...entry, table: await settled(store.get(entry.tableKey)) };
  });

/**
 * Stores an entry, unless that would overwrite a revision other than the expected one. A failure changes nothing.
 * @param {string | undefined} expected or undefined, to overwrite whatever is there
 * @param {Entry} entry
 * @param {Blob} table
 * @returns {Promise<boolean>} whether it was stored
 */
export const replace = async (expected, entry, table) =>
  transact("readwrite", async (store) => {
    const found = await newest(store);
    if (found && expected !== undefined && found.revision !== expected) return false;
    const keys = await settled(store.getAllKeys());
    if (!keys.includes(entry.tableKey)) store.put(table, entry.tableKey);
    store.put(entry, after(EMPTY));
    for (const key of keys) if (key !== entry.tableKey && key !== after(EMPTY)) store.delete(key);
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
    });
    return true;
  });

/**
 * @param {string} expected
 * @param {Entry} entry
 * @param {Blob} [table] unless the expected revision has it
 */
export const append = async (expected, entry, table) =>
  transact("readwrite", (store) => {
    store.add(entry, after(expected));
    if (table) store.put(table, entry.tableKey);
    store.transaction.commit();
  });

export const erase = async () => clear(transact);
