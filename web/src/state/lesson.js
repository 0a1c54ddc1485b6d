/** @import { Point, Project } from "../project/project.js" */
import { batch, computed, signal } from "@preact/signals";
import { loadProgress, saveProgress } from "../files/lessonProgress.js";
import { forget, lastStateOf, origin, project } from "./history.js";
import { deselect, fitCount } from "./view.js";

/**
 * What the reader is asked to do.
 * @typedef {object} Task
 * @property {() => boolean} isDone
 * @property {() => string | undefined} hint what is wrong with the reader's try, if anything
 * @property {(work: Project) => Partial<Project>} [solve] the edit that it asks for
 * @property {() => void} [perform] does it, where it edits nothing
 */

/** @typedef {{ label: string, reply: string, isRight?: boolean }} Choice */

/**
 * @typedef {object} LessonStep
 * @property {() => string} text may quote what is on screen
 * @property {() => void} show opens the view that the step is about
 * @property {() => boolean} [isReady] whether the result that the text speaks of is on show and up to date
 * @property {Task} [task]
 * @property {Choice[]} [choices] the answers to a question in the text
 */

/** @typedef {{ name: string, positions: Map<string, Point> }} Example */
/** @typedef {{ title: string, summary: string, example: Example, steps: LessonStep[] }} Lesson */

/** `opened` is the example before any step, and `chosen` the reader's answer. */
export const place = signal(
  /** @type {{ lesson: Lesson, index: number, origin: symbol, opened: Project, chosen?: Choice } | undefined} */ (
    undefined
  ),
);

/** The lesson under way. */
export const current = computed(() => (place.value?.origin === origin.value ? place.value : undefined));
export const isInLesson = computed(() => current.value !== undefined);

/** The lesson that waits while another project is open, with its example as it was left. */
export const paused = computed(() => {
  const work = place.value && !current.value && lastStateOf(place.value.origin);
  return work && place.value ? { ...place.value, work } : undefined;
});

/** The parts of a project on which a step's words rest. */
const PREMISES = /** @type {const} */ ([
  "data",
  "table",
  "settings",
  "knowledge",
  "experts",
  "pseudocount",
  "drawing",
  "conditions",
  "effects",
]);

/** What must change for the open project to be the example with the tasks of so many steps done. @param {number} count */
export function changesToReach(count) {
  if (!current.value) return {};
  const { lesson, opened } = current.value;
  const wanted = { ...opened };
  for (const { task } of lesson.steps.slice(0, count)) Object.assign(wanted, task?.solve?.(wanted));
  const differs = (/** @type {typeof PREMISES[number]} */ part) =>
    JSON.stringify(wanted[part] ?? []) !== JSON.stringify(project.value[part] ?? []);
  return /** @type {Partial<Project>} */ (
    Object.fromEntries(PREMISES.filter(differs).map((part) => [part, wanted[part]]))
  );
}

/** Whether the reader has changed something that the step takes for granted. */
export const hasStrayed = computed(() => {
  if (!current.value) return false;
  const { lesson, index, opened } = current.value;
  const asked = lesson.steps[index].task?.solve?.(opened) ?? {};
  return Object.keys(changesToReach(index)).some((part) => !(part in asked));
});

/** @param {Choice | undefined} chosen */
export function choose(chosen) {
  if (current.value) place.value = { ...current.value, chosen };
}

export const progress = signal(loadProgress());

/** @type {(lesson: Lesson, reached: { step: number, isFinished?: boolean }) => void} */
export function noteProgress({ title }, reached) {
  const known = { ...progress.value, ...loadProgress() }; // another tab may have got further
  progress.value = { ...known, [title]: { ...known[title], ...reached } };
  saveProgress(progress.value);
}

/** Drops the lesson's example, which uncovers the work that was open before it. */
export const endLesson = () =>
  batch(() => {
    if (place.value) forget(place.value.origin);
    place.value = undefined;
    deselect();
    fitCount.value++;
  });
