/** @import { Marginal, NumberMarginal, QueryResult } from "../../engine/protocol" */
import { X } from "lucide-preact";
import { censoringOf } from "../../base/effectWords.js";
import { percent } from "../../base/words.js";
import { isOverTime } from "../../state/course.js";
import { forcedEffect } from "../../state/forcedEffect.js";
import { commit } from "../../state/history.js";
import { intervals } from "../../state/intervals.js";
import { result } from "../../state/learning.js";
import { isModelOpened, pseudocount } from "../../state/model.js";
import {
  conditions,
  examined,
  answer as latestAnswer,
  selected,
  selectedName,
  setNumber,
  toggle,
} from "../../state/whatif.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Field, NumberInput, Select, TextInput } from "../../widgets/fields.jsx";
import { Disclosure, Section } from "../../widgets/panels.jsx";
import { Censoring } from "../shared/Censoring.jsx";
import { ColumnDescription } from "../shared/ColumnDescription.jsx";
import { useNamedBins } from "../shared/namedBins.js";
import { ChanceTable } from "./ChanceTable.jsx";
import { amountWriter, meanRange } from "./NumberChart.jsx";
import { ObserveNext } from "./ObserveNext.jsx";
import { OverTime } from "./OverTime.jsx";
import { range, sharesOf } from "./StateBars.jsx";

/** The selected variable, or a way to find one. @param {{ answer: QueryResult }} props */
export function VariableInspector({ answer }) {
  if (selected.value) return <Details marginal={selected.value} />;
  const names = answer.posteriors.map(({ name }) => name).sort(new Intl.Collator("en", { numeric: true }).compare);
  return (
    <Section title="Look at one variable">
      <p class="hint">Click its name to see its table, and what bears on it.</p>
      <Select
        label="Find a variable"
        value=""
        choices={[{ name: "", label: "Find a variable…" }, ...names.map((name) => ({ name, label: name }))]}
        onChange={(name) => (selectedName.value = name)}
      />
    </Section>
  );
}

/** @param {{ marginal: Marginal }} props */
function Details({ marginal }) {
  const { name, binned, number } = marginal;
  const ranges = useNamedBins().get(name);
  const { table, relevance } = examined.value ?? {};
  const chosen = conditions.value.find(({ variable }) => variable === name)?.state;
  const typing = binned && (
    <TextInput
      numeric
      value=""
      label={`A value of ${name}`}
      placeholder={number ? "Type a value" : "Or type a number"}
      onCommit={(text) => text.trim() && setNumber(name, text.trim())}
    />
  );
  const chances = table && (
    <>
      <ChanceTable table={table} conditions={conditions.value} />
      {table.notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
      {!isModelOpened.value && <Fitting />}
    </>
  );
  // An answer that comes with its intervals is an ensemble's, and not from the tables.
  const isForExport = latestAnswer.value?.intervals !== undefined;
  return (
    <>
      <OverTime marginal={marginal} />
      <ForcedEffect />
      <Section
        title={name}
        tools={<IconButton icon={X} label="Deselect" onClick={() => (selectedName.value = undefined)} />}
      >
        <ColumnDescription name={name} />
        {number && typing}
        {number && !number.typed && <NumberFigures number={number} />}
        <div class="chips">
          {sharesOf(marginal, intervals.value).map((share) => (
            <button
              key={share.state}
              type="button"
              aria-pressed={share.state === chosen}
              onClick={() => toggle(name, share.state)}
            >
              {share.state}: <strong>{percent(share.p)}</strong>
              {range(share)}
            </button>
          ))}
        </div>
        {ranges && <p class="hint">{ranges}</p>}
        {!number && typing}
      </Section>
      <ObserveNext />
      {table && !isForExport && (
        <Section title={table.parents.length > 0 ? "Its chances for each state of its parents" : "Its chances"}>
          {chances}
        </Section>
      )}
      {relevance && (
        <Section title="What tells about it">
          <Names
            label={`Enough to predict it${isOverTime.value ? ", with the past" : ""} (Markov blanket)`}
            names={relevance.blanket}
          />
          {relevance.blanket.length > 0 && (
            <p class="hint">Do not adjust for these to find an effect: the Effects tab says what to adjust for.</p>
          )}
          {!isOverTime.value && (
            <Names label="These tell nothing more about it (d-separated)" names={relevance.separated} />
          )}
        </Section>
      )}
      {table && isForExport && <Disclosure title="Its table, as exported">{chances}</Disclosure>}
    </>
  );
}

/** @param {{ number: NumberMarginal }} props */
function NumberFigures({ number }) {
  const [write, range] = [amountWriter(number), meanRange(number)];
  return (
    <p>
      Its mean is <strong>{write(number.mean.estimate)}</strong>
      {range && ` (${range})`}. Nine cases in ten lie from {write(number.low)} to {write(number.high)}.
    </p>
  );
}

/** The Effects tab's answer, where it has the same question. */
function ForcedEffect() {
  if (!forcedEffect.value) return null;
  const { found, refusal } = forcedEffect.value.reply ?? {};
  return (
    <Section title={`The effect on ${forcedEffect.value.question.outcome}`}>
      <Censoring text={found && censoringOf(found)} />
      <p role="status">{found?.text ?? refusal ?? "Estimating…"}</p>
      {found?.cautions
        .filter(({ kind }) => kind !== "censoring")
        .map(({ text }) => (
          <p key={text} class="callout warn">
            {text}
          </p>
        ))}
      {found && (
        <p class="hint">
          This is the Effects tab’s answer. Where the cards differ, trust this: it also adjusts for links too weak to be
          learned.
        </p>
      )}
    </Section>
  );
}

/** @param {{ label: string, names: string[] }} props */
function Names({ label, names }) {
  return (
    <div>
      <p class="hint">{label}</p>
      <ul class="tags" aria-label={label}>
        {(names.length > 0 ? names : ["None"]).map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </div>
  );
}

const FITTINGS = [
  { name: "shrunk", label: "Borrow from others" },
  { name: "pseudocount", label: "Add imaginary cases" },
];

/** How all the tables of the learned network are fitted. */
function Fitting() {
  const { numbers, roles } = result.value ?? {};
  const change = (/** @type {number | undefined} */ pseudocount) =>
    commit("the fitting of the tables", { pseudocount });
  return (
    <>
      <Field label="Thin rows">
        <Select
          value={pseudocount.value ? "pseudocount" : "shrunk"}
          choices={FITTINGS}
          onChange={(name) => change(name === "pseudocount" ? 1 : undefined)}
        />
      </Field>
      {numbers && !roles?.groups && !roles?.time && (
        <p class="hint">With imaginary cases, What if and prediction use these tables, with numbers in bins.</p>
      )}
      {pseudocount.value && (
        <Field label="Pseudocount">
          <NumberInput value={pseudocount.value} min={0.001} max={10000} onCommit={change} />
        </Field>
      )}
    </>
  );
}
