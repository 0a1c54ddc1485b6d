/** @import { Marginal, QueryResult } from "../../engine/protocol" */
import { X } from "lucide-preact";
import { percent } from "../../base/words.js";
import { commit } from "../../state/history.js";
import { intervals } from "../../state/intervals.js";
import { isModelOpened, pseudocount } from "../../state/model.js";
import { conditions, examined, selected, selectedName, setNumber, toggle } from "../../state/whatif.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Field, NumberInput, Select, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { ChanceTable } from "./ChanceTable.jsx";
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
  const { name, binned } = marginal;
  const { table, relevance } = examined.value ?? {};
  const chosen = conditions.value.find(({ variable }) => variable === name)?.state;
  return (
    <>
      <Section
        title={name}
        tools={<IconButton icon={X} label="Deselect" onClick={() => (selectedName.value = undefined)} />}
      >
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
        {binned && (
          <TextInput
            numeric
            value=""
            label={`A value of ${name}`}
            placeholder="Or type a number"
            onCommit={(text) => text.trim() && setNumber(name, text.trim())}
          />
        )}
      </Section>
      {table && (
        <Section title={table.parents.length > 0 ? "Its chances for each state of its parents" : "Its chances"}>
          <ChanceTable table={table} conditions={conditions.value} />
          {table.notes.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
          {!isModelOpened.value && <Fitting />}
        </Section>
      )}
      {relevance && (
        <Section title="What tells about it">
          <Names label="Enough to predict it (Markov blanket)" names={relevance.blanket} />
          {relevance.blanket.length > 0 && (
            <p class="hint">Do not adjust for these to find an effect: the Effects tab says what to adjust for.</p>
          )}
          <Names label="These tell nothing more about it (d-separated)" names={relevance.separated} />
        </Section>
      )}
    </>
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
      {pseudocount.value && (
        <Field label="Pseudocount">
          <NumberInput value={pseudocount.value} min={0.001} max={10000} onCommit={change} />
        </Field>
      )}
    </>
  );
}
