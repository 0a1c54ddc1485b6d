// The work that releases saved, and the browser's databases as plain JSON.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";
import { PAGE } from "./browser.js";

const FOLDER = join(ROOT, "engine/release/testdata");

export const RELEASES = readdirSync(FOLDER).flatMap((name) => name.match(/.*(?=\.credence$)/) ?? []);
export const projectPath = (release) => join(FOLDER, `${release}.credence`);
export const autosavePath = (release) => join(FOLDER, `${release}.autosave.json`);

/** Goes to the listing of the page's folder, which shares its databases and runs none of its code. */
export const leave = (page) => page.goto(new URL(".", PAGE).href);

/** Every database. A Blob is given as `{ base64 }`, and anything else as `{ value }`. */
export const readDatabases = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const encode = async (value) =>
      value instanceof Blob ? { base64: btoa(String.fromCharCode(...(await value.bytes()))) } : { value };
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      const stores = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        stores[storeName] = await Promise.all(keys.map(async (key, i) => ({ key, ...(await encode(values[i])) })));
      }
      databases.push({ name, version, stores });
    }
    return databases;
  });

/** Replaces every database with those that readDatabases gave. */
export const writeDatabases = (page, databases) =>
  page.evaluate(async (databases) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const blobOf = (base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    for (const { name } of await indexedDB.databases()) await done(indexedDB.deleteDatabase(name));
    for (const { name, version, stores } of databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName);
          for (const { key, value, base64 } of entries) store.put(value ?? blobOf(base64), key);
        }
      };
      (await done(request)).close();
    }
  }, databases);
