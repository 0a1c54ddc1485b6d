/** @import { Model } from "../engine/protocol" */
import { computed, signal } from "@preact/signals";
import { addFile } from "../engine/client.js";
import { project } from "./history.js";
import { learnRequest, result, shownArcs } from "./learning.js";

/** @typedef {"learned" | "opened"} ModelSource */

/** Which network is wanted when there are both. */
export const modelSource = signal(/** @type {ModelSource} */ ("opened"));

const network = computed(() => project.value.network);
export const pseudocount = computed(() => project.value.pseudocount);

const opened = computed(
  () => network.value && { network: addFile(new Blob([network.value.text]), network.value.name) },
);

const learned = computed(() => {
  const arcs = shownArcs.value.map(({ from, to }) => ({ from, to }));
  return result.value && { fitted: { ...learnRequest.value, arcs, pseudocount: pseudocount.value } };
});

export const isModelOpened = computed(() => modelSource.value === "opened" && network.value !== undefined);

/** The network on show with its tables, if there is one yet. @type {import("@preact/signals").ReadonlySignal<Model | undefined>} */
export const model = computed(() => (isModelOpened.value ? opened.value : learned.value));
