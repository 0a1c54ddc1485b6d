import { Check, X } from "lucide-preact";
import { resumeLesson } from "../../../commands/lesson.js";
import { current, endLesson, finished, goToStep, paused } from "../../../state/lesson.js";
import { Button, IconButton } from "../../../widgets/buttons.jsx";
import { showLab } from "./lessons.js";

/** The lesson's current step, above whichever tab it is about. */
export function LessonCoach() {
  if (!current.value) return <PausedLesson />;
  const { lesson, index } = current.value;
  const { text, task } = lesson.steps[index];
  const isWaiting = task && !task.isDone();
  const finish = () => {
    finished.value = [...finished.value, lesson];
    endLesson();
    showLab("lessons");
  };
  return (
    <section class="coach" aria-label="Lesson">
      <h2>
        {lesson.title}
        <small>
          Step {index + 1} of {lesson.steps.length}
        </small>
      </h2>
      <p aria-live="polite">{text()}</p>
      {isWaiting && <Button onClick={task.perform}>Show me</Button>}
      {task && !isWaiting && (
        <span class="done">
          <Check size={16} aria-hidden="true" /> Done
        </span>
      )}
      <Button look="quiet" disabled={index === 0} onClick={() => goToStep(lesson, index - 1)}>
        Back
      </Button>
      {index + 1 < lesson.steps.length ? (
        <Button look="primary" disabled={isWaiting} onClick={() => goToStep(lesson, index + 1)}>
          Next
        </Button>
      ) : (
        <Button look="primary" onClick={finish}>
          Finish
        </Button>
      )}
      <IconButton icon={X} label="Leave the lesson" onClick={endLesson} />
    </section>
  );
}

function PausedLesson() {
  if (!paused.value) return null;
  return (
    <section class="coach" aria-label="Paused">
      <h2>{paused.value.lesson.title}</h2>
      <p>The lesson waits while another project is open.</p>
      <Button onClick={resumeLesson}>Return to the lesson</Button>
      <IconButton icon={X} label="Leave the lesson" onClick={endLesson} />
    </section>
  );
}
