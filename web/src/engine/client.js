// The page's one way to the engine.
/** @import { File, Methods, Progress } from "./protocol.js" */
import { tableReadBy } from "./affinity.js";
import { capacity } from "./capacity.js";
import { compileEngine } from "./compile.js";
import { Pool } from "./pool.js";
import workerSource from "./worker.js?worker";

export { EngineError } from "./error.js";

/** @typedef {{ signal: AbortSignal, onProgress: (progress: Progress) => void }} CallOptions */

/** Methods that may run for minutes, and so must leave a worker to the others. @type {Set<keyof Methods>} */
const LONG_METHODS = new Set([
  "audit",
  "learn",
  "part",
  "trace",
  "repeat",
  "fold",
  "predict",
  "effect",
  "causes",
  "intervals",
]);

/** @type {Map<string, Blob>} */
const blobsById = new Map();

/** How many long calls run at once, if they read this table. @param {File} [table] */
export const workersFor = (table) => capacity(navigator, (table && blobsById.get(table.id)?.size) ?? 0);

const pool = compileEngine().then((module) => {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return new Pool(workersFor(), () => {
    const worker = new Worker(url, { name: "engine" });
    worker.postMessage(module);
    return worker;
  });
});

/** Rejects, with words for users, where the engine cannot run. @type {Promise<void>} */
export const engineReady = pool.then(() => {});

/**
 * Gives bytes a handle that requests can mention. Its ID is never used again, even after a reload.
 * @param {Blob} blob
 * @param {string} name
 * @returns {File}
 */
export function addFile(blob, name) {
  const id = crypto.getRandomValues(new BigUint64Array(2)).join("-");
  blobsById.set(id, blob);
  return { id, name };
}

/** @param {File} file a result of addFile */
export function fileBlob(file) {
  const blob = blobsById.get(file.id);
  if (!blob) throw new Error(`${file.name} is no longer open. Open it again.`);
  return blob;
}

/**
 * Asks the engine, and rejects with an EngineError if it refuses or dies. Aborting a running call resolves it with
 * the best result so far. A call that has not started, or will not stop, rejects with the signal's reason.
 * @template {keyof Methods} Name
 * @param {Name} method
 * @param {Methods[Name]["request"]} request
 * @param {Partial<CallOptions>} [options]
 * @returns {Promise<Methods[Name]["result"]>}
 */
export async function call(method, request, options = {}) {
  const table = tableReadBy(method, request);
  const needs = { table: table?.id, workers: workersFor(table), long: LONG_METHODS.has(method) };
  const job = { ...options, ...encode(method, request), ...needs };
  const result = (await pool).run(job);
  return /** @type {Promise<Methods[Name]["result"]>} */ (result);
}

/**
 * @param {string} method
 * @param {object} request
 * @returns {{ call: import("./messages.js").Call, blobs: Map<string, Blob> }}
 */
function encode(method, request) {
  /** @type {Map<string, Blob>} */
  const blobs = new Map();
  const json = JSON.stringify(request, (key, value) => {
    const blob = key === "id" && blobsById.get(value);
    if (blob) blobs.set(value, blob);
    return value;
  });
  const sizes = new Map([...blobs].map(([id, blob]) => [id, blob.size]));
  return { call: { type: "call", method, request: json, sizes }, blobs };
}
