/** @import { Project } from "../project/project.js" */
import { computed, signal } from "@preact/signals";
import { newProject } from "../project/project.js";

/**
 * A state of the project, and the edit that led to it.
 * @typedef {{ project: Project, label: string, gesture?: symbol, opens?: boolean }} Step
 */

const MAX_STEPS = 500;

/** Stands in until the first project opens. */
const blank = newProject({ file: { id: "", name: "" } }, { rows: 0, variables: [], notes: [] });

const timeline = signal({
  past: /** @type {Step[]} */ ([]),
  present: /** @type {Step} */ ({ project: blank, label: "" }),
  future: /** @type {Step[]} */ ([]),
});

export const project = computed(() => timeline.value.present.project);
export const isOpen = computed(() => project.value !== blank);
/** Whether nothing has been done since the table was opened. */
export const isJustOpened = computed(() => timeline.value.present.opens === true);
/** The gesture that made the last edit, if it was one. */
export const lastGesture = computed(() => timeline.value.present.gesture);
export const undoLabel = computed(() => (timeline.value.past.length > 0 ? timeline.value.present.label : undefined));
export const redoLabel = computed(() => timeline.value.future[0]?.label);

/**
 * Changes parts of the project as one undo step. Successive edits of one gesture share a step.
 * @param {string} label completes "Undo …"
 * @param {Partial<Project>} changes
 * @param {symbol} [gesture]
 */
export function commit(label, changes, gesture) {
  const { past, present } = timeline.value;
  const replaces = !isOpen.value || (gesture !== undefined && gesture === present.gesture);
  const opens = changes.data !== undefined && changes.data.file !== present.project.data.file;
  timeline.value = {
    past: replaces ? past : [...past.slice(-MAX_STEPS), present],
    present: { project: { ...present.project, ...changes }, label, gesture, opens },
    future: [],
  };
}

/**
 * Rewrites every step without adding one, for changes that the user did not make.
 * @param {(project: Project) => Project} rewrite
 */
export function amend(rewrite) {
  const { past, present, future } = timeline.value;
  const amended = (/** @type {Step} */ step) => ({ ...step, project: rewrite(step.project) });
  timeline.value = { past: past.map(amended), present: amended(present), future: future.map(amended) };
}

export function undo() {
  const { past, present, future } = timeline.value;
  const previous = past.at(-1);
  if (previous) timeline.value = { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo() {
  const { past, present, future } = timeline.value;
  const [next, ...later] = future;
  if (next) timeline.value = { past: [...past, present], present: next, future: later };
}
