/** @import { EffectQuestion } from "../../engine/protocol" */
import { X } from "lucide-preact";
import { contrastOf } from "../../base/effectWords.js";
import { equation } from "../../base/words.js";
import { openQuestion, question, questions, removeQuestion, view } from "../../state/effects.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";

/** @type {(question: EffectQuestion) => string | undefined} */
function whomOf({ cause, among, amongState }) {
  if (among && amongState) return `where ${equation(among, amongState)}`;
  return among && (among === cause ? "for those who had it" : `by ${among}`);
}

/** What tells a question from others of the same cause and outcome. @param {EffectQuestion} question */
const detailsOf = (question) =>
  [
    contrastOf(question),
    whomOf(question),
    question.through && `through ${question.through}`,
    question.instrument && `with ${question.instrument} as instrument`,
    question.adjust && "with my own set",
  ].filter(Boolean);

export function QuestionList() {
  if (questions.value.length === 0) return null;
  return (
    <Section title="Asked" tools={<small>for the report</small>}>
      <ul class="rows asked" aria-label="Questions asked">
        {questions.value.map((asked, i) => {
          const { cause, outcome, state } = asked;
          const title = `${cause} on ${state ? equation(outcome, state) : outcome}`;
          return (
            <li key={i}>
              <button
                type="button"
                title={title}
                aria-current={asked === question.value && view.value === "effect"}
                onClick={() => openQuestion(i)}
              >
                <span>{title}</span>
                {detailsOf(asked).map((detail) => (
                  <span key={detail} class="hint">
                    {detail}
                  </span>
                ))}
              </button>
              <IconButton icon={X} label={`Remove ${title}`} onClick={() => removeQuestion(i)} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
