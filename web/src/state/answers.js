// The engine's answers about effects, from the graphs that learning has already drawn.
/** @import { Causes, CausesRequest, Effect, EffectQuestion, LearnRequest } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { computed } from "@preact/signals";
import { counted } from "../base/words.js";
import { call, EngineError } from "../engine/client.js";
import { certainOf, projected } from "../project/givenGraph.js";
import { withUnseen } from "../project/knowledge.js";
import { sampledNetwork } from "../project/project.js";
import { project } from "./history.js";
import { isStale, result } from "./learning.js";
import { sourceOf } from "./parts.js";
import { names } from "./view.js";

/**
 * What the engine found, or why it refused.
 * @template Found
 * @typedef {{ found?: Found, refusal?: string }} Reply
 */

/** @typedef {Pick<CausesRequest, "outcome" | "state">} Target */

/**
 * What every question goes with.
 * @typedef {{ request: LearnRequest, level: number, preface?: string }} Basis the preface opens each answer's assumption
 */

const confounded = computed(() => project.value.knowledge.confounded);
const selectedBy = computed(() => project.value.knowledge.selectedBy);
const data = computed(() => project.value.data);
const fileName = computed(() => sampledNetwork(project.value)?.name);
const fileArcs = computed(() => sampledNetwork(project.value) && project.value.truth);
const rows = computed(() => project.value.table.rows);
const seed = computed(() => project.value.settings.seed);

/** The level of the intervals of effects. */
export const level = computed(() => project.value.level);

/** The graph of the opened network that the table was drawn from, over the variables in use. */
export const openedGraph = computed(() => fileArcs.value && projected(fileArcs.value, names.value));

/**
 * An opened network's own graph says what came first. Otherwise there is no basis while the result is missing or predates an edit.
 * @type {import("@preact/signals").ReadonlySignal<Basis | undefined>}
 */
export const basis = computed(() => {
  const graph = openedGraph.value;
  const unseen = { confounded: confounded.value, selectedBy: selectedBy.value };
  if (graph) {
    const knowledge = withUnseen(certainOf(graph.arcs, graph.confounded, names.value), unseen);
    // Only one graph is allowed, so the quickest search will do.
    const request = { data: data.value, knowledge, settings: { search: "hc", seed: seed.value } };
    const source = `The answer is estimated from ${counted(rows.value, "row")} drawn from ${fileName.value}.`;
    const preface = `${source} That file’s graph counts as certain, in place of your beliefs and tiers.`;
    return { request, level: level.value, preface };
  }
  const source = result.value && !isStale.value ? sourceOf(result.value) : undefined;
  const request = source && { ...source, knowledge: { ...source.knowledge, ...unseen } };
  return request && { request, level: level.value };
});

/**
 * Keeps each reply for as long as its basis lasts, unless the work was stopped.
 * @template {object} Asked
 * @template {{ assumption: string }} Found
 * @param {(request: LearnRequest & { level: number }, asked: Asked, options: JobOptions) => Promise<Found>} ask
 * @returns {(basis: Basis, asked: Asked, options: JobOptions) => Promise<Reply<Found>>}
 */
function remembering(ask) {
  /** @type {WeakMap<Basis, Map<string, Reply<Found>>>} */
  const replies = new WeakMap();
  return async (basis, asked, options) => {
    const [known, key] = [replies.get(basis) ?? new Map(), JSON.stringify(asked)];
    replies.set(basis, known);
    const prefaced = (/** @type {Found} */ found) => ({
      found: { ...found, assumption: [basis.preface, found.assumption].filter(Boolean).join(" ") },
    });
    const request = { ...basis.request, level: basis.level };
    const reply = known.get(key) ?? (await ask(request, asked, options).then(prefaced, asRefusal));
    if (!options.signal.aborted) known.set(key, reply);
    return reply;
  };
}

/** Throws any error that is not a refusal. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof EngineError && !error.crashed) return { refusal: error.message };
  throw error;
}

/** @type {(basis: Basis, question: EffectQuestion, options: JobOptions) => Promise<Reply<Effect>>} */
export const effectOf = remembering((request, question, options) => call("effect", { ...request, question }, options));

/** @type {(basis: Basis, target: Target, options: JobOptions) => Promise<Reply<Causes>>} */
export const causesOf = remembering((request, target, options) => call("causes", { ...request, ...target }, options));
