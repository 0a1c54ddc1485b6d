/** @import { Arc, FamilyRequest, LearnRequest, Score } from "../engine/protocol" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { pairKey } from "../project/knowledge.js";
import { commit, project } from "./history.js";
import { Job } from "./job.js";
import { learnRequest } from "./learning.js";
import { dismiss, report } from "./notices.js";
import { trackEdit } from "./pendingEdits.js";
import { names, selection } from "./view.js";

/** @typedef {{ request: LearnRequest, arcs: Arc[] }} DrawingRequest */

/** Hill climbing with the project's score and beliefs. The trust prior needs the sampler, so the default replaces it. */
export const climbRequest = computed(() => {
  const { prior, ...settings } = learnRequest.value.settings;
  return { ...learnRequest.value, settings: { ...settings, search: "hc", ...(prior !== "trust" && { prior }) } };
});

const saved = computed(() => project.value.drawing);

/** The arcs drawn by hand among the variables in use. */
export const drawing = computed(() => {
  const known = new Set(names.value);
  return (saved.value ?? []).filter(({ from, to }) => known.has(from) && known.has(to));
});

export const climbing = new Job("Climbing", (/** @type {LearnRequest} */ request, options) =>
  call("learn", request, options),
);

const scoring = new Job("Scoring", scoreDrawing);

/**
 * Scores a drawing, and recalls the score of the one before it under the same settings and beliefs.
 * @param {DrawingRequest} input
 * @param {import("./job.js").JobOptions} options
 * @returns {Promise<{ arcs: Arc[], score: Score, before?: Score }>}
 */
async function scoreDrawing({ request, arcs }, options) {
  const before = scoredDrawing.peek()?.score;
  return { ...(await call("sketch", { ...request, arcs }, options)), before };
}

const counting = new Job("Counting", (/** @type {FamilyRequest} */ input, options) => call("family", input, options));

/** The drawing as it is scored: with the arcs that the beliefs require, and without those that they forbid. */
export const scoredDrawing = computed(() => {
  const outcome = scoring.outcome.value;
  return outcome?.input.request === climbRequest.value ? outcome.output : undefined;
});

export const climbResult = computed(() => {
  const outcome = climbing.outcome.value;
  return outcome?.input === climbRequest.value ? outcome.output : undefined;
});

/** Your score minus the computer's, once both are known. */
export const lead = computed(
  () => scoredDrawing.value && climbResult.value && scoredDrawing.value.score.total - climbResult.value.score.total,
);

const child = computed(() => (selection.value?.kind === "node" ? selection.value.name : undefined));

/** The counts and terms of the selected variable. */
export const family = computed(() => {
  const { input, output } = counting.outcome.value ?? {};
  return input?.child === child.value && input?.data === climbRequest.value.data ? output : undefined;
});

/** Keeps the scores and the family up to date, until the function it returns is called. */
export function followDrawing() {
  const stops = [
    effect(() => {
      const request = climbRequest.value;
      untracked(() => climbResult.value || climbing.run(request));
    }),
    effect(() => {
      const input = { request: climbRequest.value, arcs: drawing.value };
      untracked(() => (scoredDrawing.value && scoring.outcome.value?.input.arcs === input.arcs) || scoring.run(input));
    }),
    effect(() => {
      if (!scoredDrawing.value || child.value === undefined) return;
      const input = { ...climbRequest.value, arcs: scoredDrawing.value.arcs, child: child.value };
      untracked(() => counting.run(input));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const job of [climbing, scoring, counting]) job.cancel();
  };
}

let pending = Promise.resolve();

/**
 * Applies an edit once the engine agrees to the outcome. Edits take effect in the order they were made.
 * @type {(label: string, edit: (arcs: Arc[]) => Arc[]) => Promise<void>}
 */
function editDrawing(label, edit) {
  const apply = async () => {
    const [request, before] = [climbRequest.value, drawing.value];
    const arcs = edit((await call("sketch", { ...request, arcs: before })).arcs);
    await call("sketch", { ...request, arcs, strict: true });
    if (climbRequest.value !== request || drawing.value !== before) return;
    batch(() => {
      dismiss();
      commit(label, { drawing: arcs });
    });
  };
  pending = pending.then(apply).catch((error) => report(error, "That change was not made. "));
  return trackEdit(pending);
}

/** @type {(arcs: Arc[], pair: Arc) => Arc[]} */
const without = (arcs, pair) => arcs.filter((arc) => pairKey(arc) !== pairKey(pair));

/**
 * Draws an arc, in place of any between the same two variables.
 * @param {Arc} arc
 * @param {Arc} [replaced] another that goes in the same step
 */
export const drawArc = ({ from, to }, replaced = { from, to }) =>
  editDrawing("the arc", (arcs) => [...without(without(arcs, replaced), { from, to }), { from, to }]);

/** @param {Arc} arc */
export const eraseArc = (arc) => editDrawing("deleting the arc", (arcs) => without(arcs, arc));

export const clearDrawing = () => commit("clearing the drawing", { drawing: undefined });
