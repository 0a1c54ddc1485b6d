import { batch, computed, signal } from "@preact/signals";
import { forget, lastStateOf, origin } from "./history.js";
import { deselect, fitCount } from "./view.js";

/**
 * @typedef {object} LessonStep
 * @property {() => string} text may quote what is on screen
 * @property {() => void} [show] opens the view that the step is about
 * @property {{ isDone: () => boolean, perform: () => unknown }} [task] what the reader is asked to do
 */

/** @typedef {{ title: string, summary: string, example: string, steps: LessonStep[] }} Lesson */

const place = signal(/** @type {{ lesson: Lesson, index: number, origin: symbol } | undefined} */ (undefined));

/** The lesson under way. */
export const current = computed(() => (place.value?.origin === origin.value ? place.value : undefined));

/** The lesson that waits while another project is open, with its example as it was left. */
export const paused = computed(() => {
  const work = place.value && !current.value && lastStateOf(place.value.origin);
  return work && place.value ? { ...place.value, work } : undefined;
});

/** The lessons followed to their end since the page opened. */
export const finished = signal(/** @type {Lesson[]} */ ([]));

/** @type {(lesson: Lesson, index: number) => void} */
export function goToStep(lesson, index) {
  place.value = { lesson, index, origin: origin.value };
  lesson.steps[index].show?.();
}

/** Drops the lesson's example, which uncovers the work that was open before it. */
export const endLesson = () =>
  batch(() => {
    if (place.value) forget(place.value.origin);
    place.value = undefined;
    deselect();
    fitCount.value++;
  });
