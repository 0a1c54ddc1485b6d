/** @import { Model, PredictRequest, Prediction } from "../engine/protocol" */
/** @import { JobOptions } from "../state/job.js" */
import { addFile, call, EngineError } from "../engine/client.js";
import { ask } from "../state/dataQuestions.js";
import { Job } from "../state/job.js";
import { downloadCsv } from "./export.js";
import { asText } from "./workbook.js";

/** Predicts a column of another table, and downloads that table with the predictions. */
export const predicting = new Job(
  "Predicting",
  async (/** @type {{ model: Model, target: string, blob: File }} */ { model, target, blob }, options) => {
    const sheet = await asText(blob, options);
    const request = { model, target, rows: addFile(sheet.text, sheet.text.name), layout: {} };
    const { csv = "", rows, notes } = await predict(request, options);
    options.signal.throwIfAborted();
    downloadCsv("-predictions.csv", csv);
    return { rows, notes: [...sheet.notes, ...notes] };
  },
);

/**
 * Asks how the table is written for as long as another answer may mend a refusal.
 * @type {(request: PredictRequest, options: JobOptions) => Promise<Prediction>}
 */
async function predict(request, options) {
  try {
    return await call("predict", request, options);
  } catch (error) {
    if (!(error instanceof EngineError) || (error.cause !== "encoding" && error.cause !== "layout")) throw error;
    const data = { file: request.rows, recipe: request.layout };
    /** @type {PredictRequest["layout"]} */
    const layout = await ask((asking) => ({ kind: "layout", data, problem: error.message, ...asking }), options.signal);
    return predict({ ...request, layout }, options);
  }
}
