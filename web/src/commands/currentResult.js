import { learning, learnRequest } from "../state/learning.js";
import { allEditsSettled } from "../state/pendingEdits.js";
import { learn } from "../state/relearning.js";
import { tab } from "../state/tabs.js";

function upToDate() {
  const [{ input, output } = {}, { data, knowledge, settings }] = [learning.outcome.value, learnRequest.value];
  return input?.data === data && input.knowledge === knowledge && input.settings === settings ? output : undefined;
}

/** The result of the work as it stands, learned first if need be, since a file must not mix old with new. */
export async function currentResult() {
  await allEditsSettled();
  if (!upToDate()) {
    tab.value = "network"; // where progress and Stop are
    await learn();
  }
  const result = upToDate();
  if (!result) throw new Error("Learning did not finish for the work as it now stands. Press Learn, then try again.");
  return result;
}
