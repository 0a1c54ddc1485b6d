const MAX_WORKERS = 8;
/** What a worker takes at its peak, by the `growth` and `loading` benchmarks: the engine with its caches, and a multiple of the file. */
const ENGINE_BYTES = 200e6;
const BYTES_PER_FILE_BYTE = 3;
/** The memory to assume where a browser does not report it. */
const USUAL_GIGABYTES = 4;

/**
 * How many long jobs may run at once on a table. With the worker for quick jobs they keep within half of the device's
 * memory, except that there is always one.
 * @param {{ hardwareConcurrency: number, deviceMemory?: number }} device
 * @param {number} fileBytes
 */
export function capacity({ hardwareConcurrency, deviceMemory = USUAL_GIGABYTES }, fileBytes) {
  const fitting = Math.floor((deviceMemory * 2 ** 30) / 2 / (ENGINE_BYTES + BYTES_PER_FILE_BYTE * fileBytes));
  return Math.max(1, Math.min(fitting - 1, hardwareConcurrency, MAX_WORKERS));
}
