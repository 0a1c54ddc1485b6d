import { X } from "lucide-preact";
import { contrastOf } from "../../base/effectWords.js";
import { equation } from "../../base/words.js";
import { openQuestion, question, questions, removeQuestion, view } from "../../state/effects.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";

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
                {contrastOf(asked) && <span class="hint">{contrastOf(asked)}</span>}
                {asked.adjust && <span class="hint">with my own set</span>}
              </button>
              <IconButton icon={X} label={`Remove ${title}`} onClick={() => removeQuestion(i)} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
