// What the Network tab's canvas draws until the result is in. Nothing else may read it, except the first layout.
/** @import { Arc, LearnedArc, LikelyArc } from "../engine/protocol" */
import { computed, effect, untracked } from "@preact/signals";
import { pairKey } from "../project/knowledge.js";
import { chainsPicture, firstPicture, glanceAtEdit, revision } from "./glances.js";
import { isLive, isRefining, isStale, learning, learnRequest, result } from "./learning.js";
import { drawnArcs } from "./slightArcs.js";
import { threshold } from "./view.js";

/** @typedef {{ kept: LearnedArc[], likely: (Arc & Partial<LikelyArc>)[] }} Provisional */

/** The open table's first picture, unless it is empty. */
export const firstArcs = computed(() => {
  const { request, arcs } = firstPicture.value ?? {};
  return request?.data === learnRequest.value.data && arcs?.length ? arcs : undefined;
});

/** What the run under way has found. A quick rerun keeps the last result on show instead, lest the graph flicker, and so does a longer run. */
export const soFar = computed(() => {
  const [running, chains] = [learning.running.value, chainsPicture.value];
  if (!running || (result.value && (isLive.value || isRefining.value))) return undefined;
  const searched = learning.progress.value?.arcs;
  if (result.value) return searched ?? (chains?.request === running ? chains.arcs : undefined);
  return searched ?? (chains?.request.data === running.data ? chains.arcs : firstArcs.value);
});

/** A run that was stopped too early to tell its error may not have reached the links of the first picture, so they stay. */
const unreached = computed(() => {
  const [found, first] = [result.value, firstPicture.value?.request];
  const isOfFirst = first?.knowledge === learnRequest.value.knowledge && first.settings === learnRequest.value.settings;
  if (!found?.stopped || found.convergence?.error !== 1 || !isOfFirst || isStale.value) return undefined;
  const reached = new Set(found.arcs.concat(drawnArcs.value).map(pairKey));
  return firstArcs.value?.filter((arc) => !reached.has(pairKey(arc)));
});

/** The result's links that stand, and those that are only likely. It is undefined once a finished result is up to date. */
export const provisional = computed(
  /** @returns {Provisional | undefined} */ () => {
    if (soFar.value) return { kept: [], likely: soFar.value };
    if (unreached.value) return { kept: drawnArcs.value, likely: unreached.value };
    const edit = revision.value;
    if (!edit || !isStale.value || edit.request.data !== learnRequest.value.data) return undefined;
    // In a drag, results and revisions overtake each other. The last revision then stays until the next.
    const isCurrent = edit.of === result.value || edit.request.knowledge !== learning.outcome.value?.input.knowledge;
    if (!isCurrent || edit.request.settings !== learnRequest.value.settings) return undefined;
    const revised = new Set(edit.arcs.map(pairKey));
    return {
      kept: drawnArcs.value.filter((arc) => !revised.has(pairKey(arc))),
      likely: edit.arcs.filter(({ probability }) => probability >= threshold.value).map(withDirectionFromData),
    };
  },
);

/** An arrowhead that the data gave stays. @param {LikelyArc} arc */
function withDirectionFromData(arc) {
  const learned = drawnArcs.value.find((other) => pairKey(other) === pairKey(arc));
  return learned?.direction === "data" && !arc.oriented
    ? { ...arc, from: learned.from, to: learned.to, oriented: true }
    : arc;
}

/** From now on, each edit of the beliefs shows its likely result, whether or not learning reruns. */
export function glanceOnEdits() {
  effect(() => {
    const [request, shown] = [learnRequest.value, learning.outcome.value];
    untracked(() => {
      if (!shown || !isStale.value) revision.value = undefined;
      else glanceAtEdit(request, shown);
    });
  });
}
