/** @import { File, Methods } from "./protocol.js" */

/**
 * The table that the engine loads to answer a request, if any. The pool prefers a worker that has it cached.
 * @param {keyof Methods} method
 * @param {Methods[keyof Methods]["request"]} request
 * @returns {File | undefined}
 */
export function tableReadBy(method, request) {
  if ("model" in request) return request.model.fitted?.data.file;
  if ("data" in request && method !== "writeProject") return request.data.file;
  if ("file" in request && (method === "describe" || method === "inspect")) return request.file;
}
