/** @import { Project } from "../project/project.js" */
import { computed, signal } from "@preact/signals";
import { newProject } from "../project/project.js";

/**
 * A state of the project, and the edit that led to it.
 * @typedef {{ project: Project, origin: symbol, label: string, gesture?: symbol, opens?: boolean, follows?: symbol }} Step
 */

const MAX_STEPS = 500;

/** An empty project, which is used until the first one opens. */
const blank = newProject({ file: { id: "", name: "" } }, { rows: 0, variables: [], notes: [] });

const timeline = signal({
  past: /** @type {Step[]} */ ([]),
  present: /** @type {Step} */ ({ project: blank, origin: Symbol(), label: "" }),
  future: /** @type {Step[]} */ ([]),
});

export const project = computed(() => timeline.value.present.project);
/** Tells the projects in the history apart. It changes when one is opened or given another table, and never with an edit. */
export const origin = computed(() => timeline.value.present.origin);
/** The origin of the project that the last edit was made to, which differs from `origin` if it gave it another table. */
export const editedOrigin = computed(() => timeline.value.present.follows);
export const isOpen = computed(() => project.value !== blank);
/** Whether the project has a table of data. A network built by hand has none. */
export const hasTable = computed(() => isOpen.value && !project.value.blueprint);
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
  const { present } = timeline.value;
  const opens = changes.data !== undefined && changes.data.file !== present.project.data.file;
  const origin = opens ? Symbol() : present.origin;
  push({ project: { ...present.project, ...changes }, origin, label, gesture, opens, follows: present.origin });
}

/**
 * Shows another project, as one undo step.
 * @param {string} label
 * @param {Project} project
 * @param {symbol} [origin] if it has been on show before
 */
export const open = (label, project, origin = Symbol()) => push({ project, origin, label, opens: true });

/** @param {Step} step */
function push(step) {
  const { past, present } = timeline.value;
  const replaces = !isOpen.value || (step.gesture !== undefined && step.gesture === present.gesture);
  timeline.value = { past: replaces ? past : [...past.slice(-MAX_STEPS), present], present: step, future: [] };
}

/** A project as it was last on show, if the history still has it. @param {symbol} origin */
export function lastStateOf(origin) {
  const { past, present, future } = timeline.value;
  const isIts = (/** @type {Step} */ step) => step.origin === origin;
  return ([...past, present].findLast(isIts) ?? future.find(isIts))?.project;
}

/** Takes a project's steps out of the history, unless there is no other to return to. @param {symbol} origin */
export function forget(origin) {
  const { past, present, future } = timeline.value;
  const isOther = (/** @type {Step} */ step) => step.origin !== origin;
  const earlier = [...past, present].filter(isOther);
  const last = earlier.pop();
  if (last) timeline.value = { past: earlier, present: last, future: future.filter(isOther) };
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
