import { Check } from "lucide-preact";
import { counted } from "../../../base/words.js";
import { startLesson } from "../../../commands/lesson.js";
import { finished } from "../../../state/lesson.js";
import { LESSONS } from "./lessons.js";
import "./lessons.css";

export function LessonsView() {
  return (
    <div class="lessons">
      <h2>Short lessons</h2>
      <p>Each opens a live example and guides you through it. Your own work comes back afterwards.</p>
      <ol>
        {LESSONS.map((lesson, i) => (
          <li key={lesson.title}>
            <button type="button" onClick={() => startLesson(lesson)}>
              <b aria-hidden="true">{i + 1}</b>
              <strong>{lesson.title}</strong>
              <span>{lesson.summary}</span>
              {finished.value.includes(lesson) ? (
                <small class="done">
                  <Check size={16} aria-hidden="true" /> Done
                </small>
              ) : (
                <small>{counted(lesson.steps.length, "step")}</small>
              )}
            </button>
          </li>
        ))}
      </ol>
      <p class="hint">
        To hand out a set-up of your own, choose File › Save project. The file holds the table, the beliefs, the
        settings, a hand-drawn graph and an experiment.
      </p>
    </div>
  );
}
