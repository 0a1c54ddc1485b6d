/** @import { Lesson } from "../state/lesson.js" */
import { endLesson, goToStep, paused } from "../state/lesson.js";
import { openExample } from "./examples.js";
import { showProject } from "./project.js";

/** Opens the lesson's example as a step that ending the lesson undoes. @param {Lesson} lesson */
export async function startLesson(lesson) {
  endLesson();
  if (await openExample(lesson.example)) goToStep(lesson, 0);
}

export function resumeLesson() {
  if (!paused.value) return;
  const { lesson, index, work, origin } = paused.value;
  showProject(work, "the lesson", origin);
  goToStep(lesson, index);
}
