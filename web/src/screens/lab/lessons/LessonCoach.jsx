/** @import { Choice, LessonStep } from "../../../state/lesson.js" */
import { Check, RotateCcw, X } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { goToStep, resumeLesson, showSolution } from "../../../commands/lesson.js";
import { choose, current, endLesson, hasStrayed, noteProgress, paused } from "../../../state/lesson.js";
import { Button, IconButton } from "../../../widgets/buttons.jsx";
import { showLab } from "./views.js";

/** Why a step's words may not be shown, if so. @param {LessonStep} step */
function obstacleTo({ isReady }) {
  if (hasStrayed.value) return "You have changed the example that this step speaks of. Explore, then restart the step.";
  if (isReady?.() === false)
    return "Waiting for the result… If you stopped the work or left its view, restart the step.";
}

/** The lesson's current step, above whichever tab it is about. */
export function LessonCoach() {
  // On a narrow screen the list of lessons may have been scrolled.
  useLayoutEffect(() => void document.querySelector("main")?.scrollTo(0, 0), [current.value?.lesson]);
  if (!current.value) return <PausedLesson />;
  const { lesson, index, chosen } = current.value;
  const step = lesson.steps[index];
  const obstacle = obstacleTo(step);
  const isDone = !obstacle && (step.task?.isDone() ?? (!step.choices || chosen?.isRight === true));
  const isLast = index + 1 === lesson.steps.length;
  const finish = () => {
    noteProgress(lesson, { step: 0, isFinished: true });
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
      <div class="coach-words">
        <p aria-live="polite">{obstacle ?? step.text()}</p>
        {!obstacle && (step.task || step.choices) && <Reply step={step} chosen={chosen} isDone={isDone} />}
      </div>
      <div class="coach-buttons">
        <Button look="quiet" disabled={isDone || obstacle !== undefined} onClick={showSolution}>
          Show me
        </Button>
        <Button look="quiet" disabled={index === 0} onClick={() => goToStep(index - 1)}>
          Back
        </Button>
        <Button look="primary" disabled={!isDone} onClick={isLast ? finish : () => goToStep(index + 1)}>
          {isLast ? "Finish" : "Next"}
        </Button>
        <IconButton icon={RotateCcw} label="Restart the step" onClick={() => goToStep(index)} />
        <IconButton icon={X} label="Leave the lesson" onClick={endLesson} />
      </div>
    </section>
  );
}

/** The answers on offer, and what the lesson makes of the reader's try. @param {{ step: LessonStep, chosen?: Choice, isDone: boolean }} props */
function Reply({ step: { task, choices }, chosen, isDone }) {
  return (
    <div class="coach-reply">
      {choices?.map((choice) => (
        <Button key={choice.label} aria-pressed={choice === chosen} onClick={() => choose(choice)}>
          {choice.label}
        </Button>
      ))}
      <p class={isDone ? "done" : "coach-hint"} aria-live="polite">
        {isDone && <Check size={16} aria-hidden="true" />}
        {chosen ? `${isDone ? "Right." : "Not quite."} ${chosen.reply}` : isDone ? "Done" : task?.hint()}
      </p>
    </div>
  );
}

function PausedLesson() {
  if (!paused.value) return null;
  return (
    <section class="coach" aria-label="Paused">
      <h2>{paused.value.lesson.title}</h2>
      <p>The lesson waits while another project is open.</p>
      <div class="coach-buttons">
        <Button onClick={resumeLesson}>Return to the lesson</Button>
        <IconButton icon={X} label="Leave the lesson" onClick={endLesson} />
      </div>
    </section>
  );
}
