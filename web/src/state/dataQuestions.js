// Questions that the user must answer before a file can open: which sheet, or how the text is laid out.
/** @import { Data, Layout, SheetSummary } from "../engine/protocol" */
import { signal } from "@preact/signals";
import { dismiss } from "./notices.js";

/**
 * @template Answer
 * @typedef {{ answer: (answer: Answer) => void, cancel: () => void }} Asking
 */
/** @typedef {{ kind: "sheet", name: string, sheets: SheetSummary[] } & Asking<string>} SheetQuestion */
/** @typedef {{ kind: "layout", data: Data, problem: string } & Asking<Layout>} LayoutQuestion */

export const question = signal(/** @type {SheetQuestion | LayoutQuestion | undefined} */ (undefined));

/**
 * Rejects with an AbortError if the user cancels.
 * @template Answer
 * @param {(asking: Asking<Answer>) => SheetQuestion | LayoutQuestion} pose
 * @param {AbortSignal} stop
 * @returns {Promise<Answer>}
 */
export async function ask(pose, stop) {
  stop.throwIfAborted();
  dismiss();
  try {
    return await new Promise((answer, reject) => {
      const cancel = () => reject(AbortSignal.abort().reason);
      stop.addEventListener("abort", cancel);
      question.value = pose({ answer, cancel });
    });
  } finally {
    question.value = undefined;
  }
}
