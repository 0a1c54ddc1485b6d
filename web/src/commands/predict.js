/** @import { Model } from "../engine/protocol" */
import { addFile, call } from "../engine/client.js";
import { Job } from "../state/job.js";
import { downloadCsv } from "./export.js";

/** Predicts a column of another table, and downloads that table with the predictions. */
export const predicting = new Job(
  "Predicting",
  async (/** @type {{ model: Model, target: string, blob: File }} */ { model, target, blob }, options) => {
    const { csv, ...summary } = await call("predict", { model, target, rows: addFile(blob, blob.name) }, options);
    options.signal.throwIfAborted();
    downloadCsv("-predictions.csv", csv);
    return summary;
  },
);
