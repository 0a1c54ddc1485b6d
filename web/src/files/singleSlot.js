// The one project that version 1.0.0 kept. It has a database to itself, as that version deletes keys that it does not know.
/** @import { Change } from "./store.js" */
import { clear, createStore, promisifyRequest as settled } from "idb-keyval";

const transact = createStore("credence", "autosave");

/**
 * Each revision is keyed by the one before it, and the last is the current one.
 * @returns {Promise<{ change: Change & { header: string }, table: Blob } | undefined>}
 */
export const load = async () =>
  transact("readonly", async (store) => {
    /** @type {{ revision: string, header: string, tableKey: string } | undefined} */
    let last;
    const after = (/** @type {string} */ revision) => settled(store.get(`after ${revision}`));
    for (let next = await after(""); next; next = await after(next.revision)) last = next;
    if (!last) return undefined;
    const { revision: id, header, tableKey } = last;
    /** @type {Blob} */
    const table = await settled(store.get(tableKey));
    const entry = { id, time: Date.now(), bytes: table.size, tableKey, ...summaryOf(header) };
    return { change: { entry, header }, table };
  });

/** A damaged project is kept too, for the user to download. @param {string} header */
function summaryOf(header) {
  try {
    const { title, knowledge } = JSON.parse(header).project;
    return { title, beliefs: knowledge.beliefs.length };
  } catch {
    return { title: "Earlier work", beliefs: 0 };
  }
}

export const erase = async () => clear(transact);
