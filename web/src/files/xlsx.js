import workerSource from "./xlsx.worker.js?worker";

/** @typedef {{ name: string, rows: number, csv: Blob }} Sheet */

/** @param {File} file */
export const isWorkbook = (file) => /\.xls[xm]?$/i.test(file.name);

/**
 * The sheets that hold something. They are read in a worker, which leaves the page responsive and can be stopped.
 * @type {(file: File, signal: AbortSignal) => Promise<Sheet[]>}
 */
export async function readSheets(file, signal) {
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(url, { name: "workbook" });
  try {
    /** @type {Sheet[] | undefined} */
    const sheets = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(undefined);
      worker.postMessage(file);
    });
    if (!sheets) {
      throw new Error(
        `${file.name} cannot be read: it is damaged, has a password or is in the old .xls format. Save it as .xlsx or CSV.`,
      );
    }
    if (sheets.length === 0) throw new Error(`Every sheet of ${file.name} is empty.`);
    return sheets;
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
