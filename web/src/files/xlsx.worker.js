// Turns each sheet of a workbook into CSV, so that the engine reads one format.
/** @import { Sheet } from "./xlsx.js" */
import readWorkbook from "read-excel-file/universal";

/** Dates are written as in ISO 8601, without a time of midnight. @param {unknown} cell */
function written(cell) {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 19).replace("T00:00:00", "") : String(cell ?? "");
  return `"${text.replaceAll('"', '""')}"`;
}

/** @type {(workbook: Blob) => Promise<Sheet[]>} */
async function sheetsOf(workbook) {
  const sheets = await readWorkbook(workbook);
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.length,
      csv: new Blob(data.map((row) => `${row.map(written).join(",")}\n`)),
    }));
}

addEventListener("message", ({ data }) =>
  sheetsOf(data).then(
    (sheets) => postMessage(sheets),
    () => postMessage(undefined),
  ),
);
