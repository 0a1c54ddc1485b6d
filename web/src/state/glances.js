// Asks the engine for provisional pictures, and keeps the latest. provisional.js says which of them is drawn.
/** @import { LearnRequest, LearnResult, LikelyArc } from "../engine/protocol" */
import { signal } from "@preact/signals";
import { call } from "../engine/client.js";

/** @typedef {{ request: LearnRequest, arcs: LikelyArc[] }} Picture */

/** The very first picture of a table. */
export const firstPicture = signal(/** @type {Picture | undefined} */ (undefined));

/** What the chains had found when their last segments ended. */
export const chainsPicture = signal(/** @type {Picture | undefined} */ (undefined));

/** The links of a result that an edit is likely to change. */
export const revision = signal(/** @type {(Picture & { of: LearnResult }) | undefined} */ (undefined));

/** Does nothing for a table that has had its first picture. @type {(request: LearnRequest, signal: AbortSignal) => Promise<void>} */
export async function glanceAtTable(request, signal) {
  if (firstPicture.value?.request.data === request.data) return;
  try {
    const { arcs } = await call("glance", request, { signal });
    if (!signal.aborted) firstPicture.value = { request, arcs };
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** @type {{ request?: LearnRequest, of?: LearnResult, done: Promise<void> }} */
let newest = { done: Promise.resolve() };

/**
 * Does nothing unless only the knowledge has changed since an average. Edits take turns, so that a drag holds one
 * worker, and those that are overtaken meanwhile are passed over.
 * @type {(request: LearnRequest, shown: { input: LearnRequest, output: LearnResult }) => Promise<void>}
 */
export async function glanceAtEdit(request, { input, output: of }) {
  if (!of.weaker || input.settings !== request.settings || input.knowledge === request.knowledge) return;
  if (newest.request === request && newest.of === of) return newest.done;
  const arcs = [...of.arcs, ...of.weaker].map(({ from, to, lag, probability = 0 }) => ({ from, to, lag, probability }));
  const ask = async () => {
    if (newest.done !== done) return;
    const glance = await call("glance", { ...request, earlier: { knowledge: input.knowledge, arcs } });
    revision.value = { request, of, arcs: glance.arcs };
  };
  // Whatever makes a glance fail makes learning fail too, which tells the user.
  const done = newest.done.then(ask).catch(() => {
    revision.value = undefined;
  });
  newest = { request, of, done };
  return done;
}
