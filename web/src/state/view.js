/** @import { Arc, Belief } from "../engine/protocol" */
/** @import { Person } from "../project/experts.js" */
import { computed, signal } from "@preact/signals";
import { DEFAULT_EXPERT, isHeldBy, shownName } from "../project/experts.js";
import { arcOf } from "../project/knowledge.js";
import { variableNames } from "../project/project.js";
import { project } from "./history.js";

/**
 * What is on screen, which undo leaves alone.
 * @typedef {"beliefs" | "learned" | "compare" | "pairs" | "truth"} Layer
 * @typedef {{ kind: "node", name: string } | ({ kind: "pair", isFolded: boolean, viewed?: Person } & Arc)} Selection
 */

export const layer = signal(/** @type {Layer} */ ("compare"));
export const isTableShown = signal(false);
export const isNeighbourhoodShown = signal(false);

/** The probability that a learned link needs to be shown. */
export const threshold = signal(0.5);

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

/**
 * @param {Arc} arc
 * @param {object} [options]
 * @param {boolean} [options.isFolded] whether a belief's controls make way for the plot of the data
 * @param {Person} [options.viewed] whose belief to show, if not the active expert's
 */
export function selectPair(arc, { isFolded = false, viewed } = {}) {
  chosen.value = { kind: "pair", ...arcOf(arc), isFolded, viewed };
}

export function deselect() {
  chosen.value = undefined;
}

export const experts = computed(() => project.value.experts);

/** Whether experts' names and trust are kept off the screen, for when others watch it. */
export const hidesExperts = signal(false);

/** What the screen calls an expert: a letter while names are hidden. @param {string | undefined} name */
export function nameOnScreen(name = "") {
  if (!hidesExperts.value) return shownName(name);
  const id = experts.value.find((expert) => expert.name === name)?.id;
  return id === undefined ? "An expert" : `Expert ${id < 26 ? String.fromCharCode(65 + id) : id + 1}`;
}

/** @param {Pick<Belief, "expert">} belief */
export const holderOf = (belief) => experts.value.find((expert) => isHeldBy(belief, expert)) ?? DEFAULT_EXPERT;

/** The IDs of those whose beliefs are off the canvas. They still count in learning. */
export const hiddenExperts = signal(/** @type {Set<number>} */ (new Set()));

/** @type {(expert: Person, isShown: boolean) => void} */
export function showBeliefsOf({ id }, isShown) {
  const others = [...hiddenExperts.value].filter((other) => other !== id);
  hiddenExperts.value = new Set(isShown ? others : [...others, id]);
}

export const activeExpertId = signal(DEFAULT_EXPERT.id);

/** The expert to whom new beliefs belong. */
export const activeExpert = computed(
  () => experts.value.find(({ id }) => id === activeExpertId.value) ?? experts.value[0],
);

/** @param {Person} expert */
export function activateExpert(expert) {
  activeExpertId.value = expert.id;
  showBeliefsOf(expert, true);
  if (chosen.value?.kind === "pair") selectPair(chosen.value);
}

/** Identifies the active expert's belief about a pair. @param {Arc} arc */
export const byActiveExpert = (arc) => ({ ...arcOf(arc), expert: activeExpert.value.name || undefined });

/** Shows a belief, and leaves who is speaking as it is. @param {Belief} belief */
export const selectBelief = (belief) => selectPair(belief, { viewed: holderOf(belief) });
