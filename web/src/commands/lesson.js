/** @import { Lesson } from "../state/lesson.js" */
import { endLesson, goToStep } from "../state/lesson.js";
import { openExample } from "./examples.js";

/** Opens the lesson's example over the open work. @param {Lesson} lesson */
export async function startLesson(lesson) {
  endLesson();
  if (await openExample(lesson.example)) goToStep(lesson, 0);
}
