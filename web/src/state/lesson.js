import { batch, computed, signal } from "@preact/signals";
import { project, undo, undoLabel } from "./history.js";
import { deselect, fitCount } from "./view.js";

/**
 * @typedef {object} LessonStep
 * @property {() => string} text may quote what is on screen
 * @property {() => void} [show] opens the view that the step is about
 * @property {{ isDone: () => boolean, perform: () => unknown }} [task] what the reader is asked to do
 */

/** @typedef {{ title: string, summary: string, example: string, steps: LessonStep[] }} Lesson */

const place = signal(/** @type {{ lesson: Lesson, index: number, table: string } | undefined} */ (undefined));

/** The lesson under way. It is out of sight while another table is open. */
export const current = computed(() => (place.value?.table === project.value.data.file.id ? place.value : undefined));

/** The lessons followed to their end since the page opened. */
export const finished = signal(/** @type {Lesson[]} */ ([]));

/** @type {(lesson: Lesson, index: number) => void} */
export function goToStep(lesson, index) {
  place.value = { lesson, index, table: project.value.data.file.id };
  lesson.steps[index].show?.();
}

/** Returns to the work that was open before the lesson. Redo returns to the example. */
export const endLesson = () =>
  batch(() => {
    while (current.value && undoLabel.value) undo();
    place.value = undefined;
    deselect();
    fitCount.value++;
  });
