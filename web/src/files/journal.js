// Changes that a closing page had no time to store. Unlike IndexedDB, localStorage has written when it returns.
/** @import { Change } from "./store.js" */

const PREFIX = "credence change ";

/** localStorage holds about five million characters in all. */
const MAX_TABLE_BYTES = 1_000_000;

/** A table as text for `note`, if it is small enough. @param {Blob} table */
export const packed = async (table) =>
  table.size > MAX_TABLE_BYTES
    ? undefined
    : Array.from(new Uint8Array(await table.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");

/** @param {string} text */
const unpacked = (text) => new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);

/**
 * Uses storage that may be full or forbidden.
 * @template Result
 * @param {() => Result} use
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Says whether there was room. @type {(change: Change, table?: string) => boolean} */
export const note = (change, table) =>
  attempt(() => {
    localStorage.setItem(PREFIX + change.entry.id, JSON.stringify({ change, table }));
    return true;
  }) ?? false;

/** @returns {{ change: Change, table?: Blob }[]} */
export const notes = () =>
  (attempt(() => Object.entries(localStorage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX))
    .flatMap(([, text]) => attempt(() => JSON.parse(text)) ?? [])
    .map(({ change, table }) => ({ change, table: table && unpacked(table) }));

/** Drops the note about an entry, unless it is later than `time`. @type {(id: string, time?: number) => void} */
export const strike = (id, time = Infinity) =>
  attempt(() => {
    const text = localStorage.getItem(PREFIX + id);
    if (text && JSON.parse(text).change.entry.time <= time) localStorage.removeItem(PREFIX + id);
  });

/** The ID of the entry that this tab showed last, which a reload returns to. */
export const lastShown = {
  get: () => attempt(() => sessionStorage.getItem("credence shown")),
  set: (/** @type {string} */ id) => attempt(() => sessionStorage.setItem("credence shown", id)),
};
