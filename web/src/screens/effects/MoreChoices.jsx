/** @import { EffectQuestion } from "../../engine/protocol" */
import { percent } from "../../base/words.js";
import { level } from "../../state/answers.js";
import { chooseLevel, editQuestion, estimating } from "../../state/effects.js";
import { names } from "../../state/view.js";
import { Field, Select } from "../../widgets/fields.jsx";
import { Disclosure } from "../../widgets/panels.jsx";
import { Choice, statesOf } from "./Choice.jsx";

const LEVELS = [0.8, 0.9, 0.95, 0.99];

/** It unfolds for a question that makes one of its choices. @param {{ question?: EffectQuestion }} props */
export function MoreChoices({ question }) {
  const levels = [...new Set([...LEVELS, level.value])].sort((a, b) => a - b);
  return (
    <Disclosure title="More choices" unfolds={Boolean(question?.among ?? question?.through ?? question?.instrument)}>
      {question && <Refinements question={question} />}
      <Field label="Interval">
        <Select
          value={String(level.value)}
          choices={levels.map((it) => ({ name: String(it), label: percent(it) }))}
          onChange={(name) => chooseLevel(Number(name))}
        />
      </Field>
    </Disclosure>
  );
}

/** @param {{ question: EffectQuestion }} props */
function Refinements({ question: { cause, outcome, among, amongState, through, instrument } }) {
  const others = names.value.filter((name) => name !== cause && name !== outcome);
  return (
    <>
      <Choice
        label="For whom"
        value={among}
        among={[cause, ...others]}
        blank="Everyone"
        labelOf={(name) => (name === cause ? "Those who had it" : `By ${name}`)}
        onChange={(among) => editQuestion({ among, amongState: undefined })}
      />
      {among && (
        <div class="contrast">
          <Choice
            label="Only"
            value={amongState ?? estimating.reply.value?.found?.amongState}
            among={statesOf(among)}
            unset="Default"
            blank={among === cause ? undefined : "All together"}
            onChange={(amongState) => editQuestion({ amongState })}
          />
        </div>
      )}
      <Choice
        label="Through a mediator"
        value={through}
        among={others}
        blank="None named"
        onChange={(through) => editQuestion({ through })}
      />
      <Choice
        label="Instrument"
        value={instrument}
        among={others}
        blank="None named"
        onChange={(instrument) => editQuestion({ instrument })}
      />
    </>
  );
}
