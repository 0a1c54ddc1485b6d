/** @import { Lesson } from "../state/lesson.js" */
import { endLesson, goToStep } from "../state/lesson.js";
import { openExample } from "./examples.js";

/** Opens the lesson's example as a step that ending the lesson undoes. @param {Lesson} lesson */
export async function startLesson(lesson) {
  endLesson();
  if (await openExample(lesson.example)) goToStep(lesson, 0);
}
