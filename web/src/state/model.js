/** @import { Model } from "../engine/protocol" */
import { computed } from "@preact/signals";
import { addFile } from "../engine/client.js";
import { arcOf } from "../project/knowledge.js";
import { commit, project } from "./history.js";
import { learnedArcs, result } from "./learning.js";
import { sourceOf } from "./parts.js";

/** @typedef {"learned" | "opened"} ModelSource */

/** Which network is wanted when there are both. */
export const modelSource = computed(() => (project.value.prefersLearned ? "learned" : "opened"));

/** @param {ModelSource} source */
export const chooseModel = (source) => commit("the choice of network", { prefersLearned: source === "learned" });

const blueprint = computed(() => project.value.blueprint);
const title = computed(() => project.value.title);

/** The engine reads a network built by hand as one more kind of file. */
const network = computed(() =>
  blueprint.value
    ? { name: title.value, text: JSON.stringify({ blueprint: blueprint.value, name: title.value }) }
    : project.value.network,
);
export const pseudocount = computed(() => project.value.pseudocount);

const opened = computed(
  () => network.value && { network: addFile(new Blob([network.value.text]), network.value.name) },
);

/** The request that the result on show came from. Later beliefs may well forbid its arcs. */
export const source = computed(() => result.value && sourceOf(result.value));

const learned = computed(() => {
  const arcs = learnedArcs.value.map(arcOf);
  // The drawn graphs answer every question about a table that has numbers, groups or time. Other tables need them only for intervals.
  const { numbers, roles } = result.value ?? {};
  const parts = numbers || roles?.groups || roles?.time ? source.value?.parts : undefined;
  return source.value && { fitted: { ...source.value, parts, arcs, pseudocount: pseudocount.value } };
});

export const isModelOpened = computed(() => modelSource.value === "opened" && network.value !== undefined);

/** The chosen network with its tables, if there is one yet. @type {import("@preact/signals").ReadonlySignal<Model | undefined>} */
export const model = computed(() => (isModelOpened.value ? opened.value : learned.value));
