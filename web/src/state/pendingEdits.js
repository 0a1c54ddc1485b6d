// The edits that the user has made and the engine has yet to judge.

/** @type {Set<Promise<unknown>>} */
const pending = new Set();

/**
 * @template Result
 * @param {Promise<Result>} edit settles once it is applied or refused
 */
export function trackEdit(edit) {
  const forget = () => pending.delete(edit);
  pending.add(edit);
  edit.then(forget, forget);
  return edit;
}

export const isEditPending = () => pending.size > 0;

/** Resolves when the project holds all that the user has done: to the table, the beliefs or anything else. */
export async function allEditsSettled() {
  while (isEditPending()) await Promise.allSettled(pending);
}
