// The engine's answers about effects, from the graphs that learning has already drawn.
/** @import { Causes, CausesRequest, Effect, EffectQuestion, LearnRequest } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { computed } from "@preact/signals";
import { call, EngineError } from "../engine/client.js";
import { project } from "./history.js";
import { isStale, result } from "./learning.js";
import { sourceOf } from "./parts.js";

/**
 * What the engine found, or why it refused.
 * @template Found
 * @typedef {{ found?: Found, refusal?: string }} Reply
 */

/** @typedef {Pick<CausesRequest, "outcome" | "state">} Target */

const confounded = computed(() => project.value.knowledge.confounded);

/** The request that every question goes with. There is none while the result is missing or predates an edit. */
export const basis = computed(() => {
  const source = result.value && !isStale.value ? sourceOf(result.value) : undefined;
  return source && { ...source, knowledge: { ...source.knowledge, confounded: confounded.value } };
});

/**
 * Keeps each reply for as long as its basis lasts, unless the work was stopped.
 * @template {object} Asked, Found
 * @param {(basis: LearnRequest, asked: Asked, options: JobOptions) => Promise<Found>} ask
 * @returns {(basis: LearnRequest, asked: Asked, options: JobOptions) => Promise<Reply<Found>>}
 */
function remembering(ask) {
  /** @type {WeakMap<LearnRequest, Map<string, Reply<Found>>>} */
  const replies = new WeakMap();
  return async (basis, asked, options) => {
    const [known, key] = [replies.get(basis) ?? new Map(), JSON.stringify(asked)];
    replies.set(basis, known);
    const reply = known.get(key) ?? (await ask(basis, asked, options).then((found) => ({ found }), asRefusal));
    if (!options.signal.aborted) known.set(key, reply);
    return reply;
  };
}

/** @param {unknown} error */
function asRefusal(error) {
  if (error instanceof EngineError && !error.crashed) return { refusal: error.message };
  throw error;
}

/** @type {(basis: LearnRequest, question: EffectQuestion, options: JobOptions) => Promise<Reply<Effect>>} */
export const effectOf = remembering((basis, question, options) => call("effect", { ...basis, question }, options));

/** @type {(basis: LearnRequest, target: Target, options: JobOptions) => Promise<Reply<Causes>>} */
export const causesOf = remembering((basis, target, options) => call("causes", { ...basis, ...target }, options));
