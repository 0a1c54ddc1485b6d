// The work that releases saved, and the browser's databases as plain JSON.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";
import { PAGE } from "./browser.js";

const FOLDER = join(ROOT, "engine/release/testdata");

export const RELEASES = readdirSync(FOLDER).flatMap((name) => name.match(/.*(?=\.credence$)/) ?? []);
export const projectPath = (release) => join(FOLDER, `${release}.credence`);
export const FORMATS = readdirSync(join(FOLDER, "formats")).map((name) => join(FOLDER, "formats", name));
export const autosavePath = (name) => join(FOLDER, `${name}.autosave.json`);

/** The names under which a release's project is recorded: one for each form that the store has had since. */
export const autosavesOf = (release) =>
  readdirSync(FOLDER)
    .flatMap((name) => name.match(/.*(?=\.autosave\.json$)/) ?? [])
    .filter((name) => name.split("-")[0] === release);

/** Goes to a blank page in the page's folder, which shares its databases and runs none of its code. */
export async function leave(page) {
  const url = new URL("blank", PAGE).href;
  await page.route(url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(url);
}

/** Every database, and then localStorage. A Blob is given as `{ base64 }`, an ArrayBuffer as `{ bytes }`, and anything else as `{ value }`. */
export const readDatabases = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const base64Of = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
    async function encode(value) {
      if (value instanceof Blob) return { base64: base64Of(await value.arrayBuffer()) };
      return value instanceof ArrayBuffer ? { bytes: base64Of(value) } : { value };
    }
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
    return [...databases, { local: { ...localStorage } }];
  });

/** Replaces every database with those that readDatabases gave. */
export const writeDatabases = (page, databases) =>
  page.evaluate(async (databases) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const bufferOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer;
    for (const { name } of await indexedDB.databases()) await done(indexedDB.deleteDatabase(name));
    for (const { name, version, stores, local } of databases) {
      Object.assign(localStorage, local);
      if (!stores) continue;
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName);
          for (const { key, value, base64, bytes } of entries)
            store.put(value ?? (bytes ? bufferOf(bytes) : new Blob([bufferOf(base64)])), key);
        }
      };
      (await done(request)).close();
    }
  }, databases);
