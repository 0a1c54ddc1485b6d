/** @import { Arc } from "../engine/protocol" */
import { computed, signal } from "@preact/signals";
import { variableNames } from "../project/project.js";
import { project } from "./history.js";

/**
 * What is on screen, which undo leaves alone.
 * @typedef {"beliefs" | "learned" | "compare"} Layer
 * @typedef {{ kind: "node", name: string } | ({ kind: "pair" } & Arc)} Selection
 */

export const layer = signal(/** @type {Layer} */ ("compare"));
export const isTableShown = signal(false);
export const isNeighbourhoodShown = signal(false);

/** The canvas fits the graph in view whenever this changes. */
export const fitCount = signal(0);

const table = computed(() => project.value.table);
export const names = computed(() => (table.value.variables.length > 0 ? variableNames(project.peek()) : []));

const chosen = signal(/** @type {Selection | undefined} */ (undefined));

/** What the inspector shows, as long as the open table has its variables. */
export const selection = computed(() => {
  const it = chosen.value;
  const needed = it?.kind === "pair" ? [it.from, it.to] : [it?.name];
  return needed.every((name) => name !== undefined && names.value.includes(name)) ? it : undefined;
});

/** @param {string} name */
export function selectNode(name) {
  chosen.value = { kind: "node", name };
}

/** @param {Arc} arc */
export function selectPair({ from, to }) {
  chosen.value = { kind: "pair", from, to };
}

export function deselect() {
  chosen.value = undefined;
}
