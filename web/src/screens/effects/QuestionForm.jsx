/** @import { EffectQuestion } from "../../engine/protocol" */
/** @import { Control } from "./Choice.jsx" */
import { Plus } from "lucide-preact";
import { inspection } from "../../state/data.js";
import {
  beginQuestion,
  editQuestion,
  estimating,
  form,
  question,
  rankCauses,
  ranking,
  target,
} from "../../state/effects.js";
import { names } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Checklist, Field, Select, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { Choice, statesOf } from "./Choice.jsx";

/** @param {string} variable */
const isNumber = (variable) =>
  inspection.value?.columns.some(({ recipe }) => recipe.name === variable && recipe.kind === "number") ?? false;

export function QuestionForm() {
  const { cause, outcome, adjust } = form.value;
  // The engine's defaults show in whatever the question leaves open.
  const { found } = estimating.reply.value ?? {};
  const [from, to, state] = /** @type {const} */ (["from", "to", "state"]).map(
    (key) => form.value[key] ?? found?.[key],
  );

  /** Choosing the value at the other end swaps the two. @type {(end: "from" | "to", value?: string) => void} */
  const setEnd = (end, value) =>
    editQuestion(value && value === (end === "from" ? to : from) ? { from: to, to: from } : { from, to, [end]: value });

  return (
    <Section
      title={question.value ? "Question" : "New question"}
      tools={question.value && <IconButton icon={Plus} label="New question" onClick={() => beginQuestion()} />}
    >
      <Choice
        label="Cause"
        value={cause}
        among={names.value}
        onChange={(cause) => editQuestion({ cause, from: undefined, to: undefined, adjust: undefined })}
      />
      {cause && outcome && (
        <div class="contrast">
          <Value label="From" variable={cause} value={from} onChange={(value) => setEnd("from", value)} />
          <Value label="To" variable={cause} value={to} onChange={(value) => setEnd("to", value)} />
        </div>
      )}
      <Outcome
        outcome={outcome}
        state={state}
        hasState={Boolean(cause)}
        onChange={(target) => editQuestion({ ...target, adjust: adjust?.filter((name) => name !== target.outcome) })}
      />
      {question.value && <AdjustFor question={question.value} usual={found?.adjustFor ?? []} />}
    </Section>
  );
}

const ADJUSTMENTS = [
  { name: "usual", label: "What came before" },
  { name: "own", label: "My own set" },
];

/** A name that the table no longer has stays in the list, so that it can be taken out. @param {{ question: EffectQuestion, usual: string[] }} props */
function AdjustFor({ question: { cause, outcome, adjust }, usual }) {
  const others = names.value.filter((name) => name !== cause && name !== outcome);
  return (
    <>
      <Field label="Adjust for">
        <Select
          value={adjust ? "own" : "usual"}
          choices={ADJUSTMENTS}
          onChange={(choice) => editQuestion({ adjust: choice === "own" ? usual : undefined })}
        />
      </Field>
      {adjust && (
        <Checklist
          label="My set"
          among={[...new Set([...others, ...adjust])]}
          ticked={adjust}
          onChange={(adjust) => editQuestion({ adjust })}
        />
      )}
    </>
  );
}

export function TargetForm() {
  const { outcome, state = ranking.reply.value?.found?.effects[0]?.state } = target.value ?? {};
  return (
    <Section title="Causes of">
      <Outcome outcome={outcome} state={state} hasState onChange={rankCauses} />
    </Section>
  );
}

/** @param {Partial<EffectQuestion> & { hasState: boolean, onChange: (target: Partial<EffectQuestion>) => void }} props */
function Outcome({ outcome, state, hasState, onChange }) {
  return (
    <>
      <Choice
        label="Outcome"
        value={outcome}
        among={names.value}
        onChange={(outcome) => onChange({ outcome, state: undefined })}
      />
      {outcome && hasState && (
        <div class="contrast">
          <Choice
            label="State"
            value={state}
            among={statesOf(outcome)}
            unset="Default"
            blank={isNumber(outcome) ? "Its mean" : undefined}
            onChange={(state) => onChange({ outcome, state })}
          />
        </div>
      )}
    </>
  );
}

/** @param {Control & { variable: string }} props */
function Value({ variable, ...control }) {
  if (!isNumber(variable)) return <Choice among={statesOf(variable)} unset="Default" {...control} />;
  const { label, value = "", onChange } = control;
  return (
    <Field label={label}>
      <TextInput numeric placeholder="Default" value={value} onCommit={(text) => onChange(text.trim() || undefined)} />
    </Field>
  );
}
