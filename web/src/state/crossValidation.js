/** @import { LearnRequest } from "../engine/protocol" */
import { effect } from "@preact/signals";
import { call } from "../engine/client.js";
import { Job } from "./job.js";
import { learnRequest } from "./learning.js";
import { pseudocount } from "./model.js";

const FOLDS = 6;

/** Cross-validation, with the folds spread over the workers. */
export const validating = new Job(
  "Holding out rows",
  async (
    /** @type {{ request: LearnRequest, target: string, pseudocount: number | undefined }} */ { request, ...choices },
    { signal, onProgress },
  ) => {
    let done = 0;
    const runFold = async (/** @type {number} */ index) => {
      const fold = await call("fold", { ...request, ...choices, index }, { signal });
      onProgress({ stage: `Fold ${++done} of ${FOLDS}`, fraction: done / FOLDS });
      return fold;
    };
    // After an edit these figures are never shown, and their folds would keep workers from the learner.
    const unwatch = effect(() => {
      const isEdited = learnRequest.value !== request || pseudocount.value !== choices.pseudocount;
      if (isEdited && !signal.aborted) validating.cancel();
    });
    const folds = await Promise.all(Array.from({ length: FOLDS }, (_, index) => runFold(index))).finally(unwatch);
    return call("validate", { folds }, { signal });
  },
);
