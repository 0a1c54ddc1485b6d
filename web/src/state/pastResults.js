// Lets Undo and Redo show a result again without learning it again.
/** @import { LearnRequest, Settings } from "../engine/protocol" */
import { learning } from "./learning.js";

/** The last outcome under each choice of settings. @type {WeakMap<Settings, typeof learning.outcome.value>} */
const outcomes = new WeakMap();

/** From now on, each outcome is kept for as long as the history holds its settings. */
export const rememberResults = () =>
  learning.outcome.subscribe((latest) => latest && outcomes.set(latest.input.settings, latest));

/** Puts a request's outcome back on show, if it is still known. @param {LearnRequest} request */
export function restoreResult(request) {
  const known = outcomes.get(request.settings);
  if (known?.input.data !== request.data || known.input.knowledge !== request.knowledge) return false;
  learning.cancel();
  learning.outcome.value = known;
  return true;
}
