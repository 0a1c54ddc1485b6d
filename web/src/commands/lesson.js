/** @import { Signal } from "@preact/signals" */
/** @import { Lesson } from "../state/lesson.js" */
import { batch, effect } from "@preact/signals";
import { commit, origin, project } from "../state/history.js";
import { learning, result } from "../state/learning.js";
import {
  changesToReach,
  choose,
  current,
  endLesson,
  isInLesson,
  noteProgress,
  paused,
  place,
  progress,
} from "../state/lesson.js";
import { learn } from "../state/relearning.js";
import { replaySearch, speed, startsFromDrawing } from "../state/replay.js";
import { isSlightHidden } from "../state/slightArcs.js";
import { hidesExperts, isNeighbourhoodShown, isTableShown, layer, threshold } from "../state/view.js";
import { mode, selectedName } from "../state/whatif.js";
import { openExample } from "./examples.js";
import { showProject } from "./project.js";

/** @type {Signal<unknown>[]} */
const VIEW_SETTINGS = [
  layer,
  threshold,
  isTableShown,
  isNeighbourhoodShown,
  isSlightHidden,
  hidesExperts,
  mode,
  selectedName,
  replaySearch,
  startsFromDrawing,
  speed,
];

const readView = () => VIEW_SETTINGS.map((setting) => setting.peek());
const FIRST_VIEW = readView();

/** @param {unknown[]} values */
function setView(values) {
  for (const [i, setting] of VIEW_SETTINGS.entries()) setting.value = values[i];
}

/** A lesson has the view that the page starts with, and the user's own comes back with their work. */
export const keepViewOutOfLessons = () =>
  effect(() => {
    if (!isInLesson.value) return;
    const own = readView();
    setView(FIRST_VIEW);
    return () => setView(own);
  });

/** Opens the lesson's example, as a step that ending the lesson undoes, where the reader left off. @param {Lesson} lesson */
export async function startLesson(lesson) {
  endLesson();
  const { name, positions } = lesson.example;
  const ownLayer = layer.value;
  if (!(await openExample(name, { positions }))) return;
  layer.value = ownLayer; // an example without beliefs leaves the Beliefs view, which is to come back after the lesson
  const index = Math.min(progress.value[lesson.title]?.step ?? 0, lesson.steps.length - 1);
  place.value = { lesson, index, origin: origin.value, opened: project.value };
  goToStep(index);
}

export function resumeLesson() {
  if (!paused.value) return;
  const { lesson, index, work, origin } = paused.value;
  showProject(work, "the lesson", origin);
  lesson.steps[index].show();
}

/** @param {number} count */
function solveSteps(count) {
  const changes = changesToReach(count);
  if (Object.keys(changes).length > 0) commit("the lesson's step", changes);
}

/** A step always begins from the same work, so its words hold however it is reached. @param {number} index */
export function goToStep(index) {
  if (!current.value) return;
  const { lesson, origin, opened } = current.value;
  batch(() => {
    place.value = { lesson, index, origin, opened };
    solveSteps(index);
    lesson.steps[index].show();
  });
  noteProgress(lesson, { step: index });
  if (!learning.running.value && (!result.value || result.value.stopped)) learn();
}

/** Does the step's task, or answers its question. */
export function showSolution() {
  if (!current.value) return;
  const { lesson, index } = current.value;
  const { show, task, choices } = lesson.steps[index];
  show();
  solveSteps(index + 1);
  task?.perform?.();
  choose(choices?.find(({ isRight }) => isRight));
}
