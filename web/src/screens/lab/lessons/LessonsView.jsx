import { Check } from "lucide-preact";
import { counted } from "../../../base/words.js";
import { startLesson } from "../../../commands/lesson.js";
import { progress } from "../../../state/lesson.js";
import { LESSONS } from "./lessons.js";
import "./lessons.css";

export function LessonsView() {
  return (
    <div class="lessons">
      <h2>Short lessons</h2>
      <p>
        Each opens a live example and guides you through it. Your own work comes back afterwards, and this browser
        remembers how far you got.
      </p>
      <ol>
        {LESSONS.map((lesson, i) => (
          <li key={lesson.title}>
            <button type="button" onClick={() => startLesson(lesson)}>
              <b aria-hidden="true">{i + 1}</b>
              <strong>{lesson.title}</strong>
              <span>{lesson.summary}</span>
              <Standing lesson={lesson} />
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

/** @param {{ lesson: import("../../../state/lesson.js").Lesson }} props */
function Standing({ lesson: { title, steps } }) {
  const { step = 0, isFinished } = progress.value[title] ?? {};
  if (step > 0)
    return (
      <small>
        Go on from step {step + 1} of {steps.length}
      </small>
    );
  if (!isFinished) return <small>{counted(steps.length, "step")}</small>;
  return (
    <small class="done">
      <Check size={16} aria-hidden="true" /> Done
    </small>
  );
}
