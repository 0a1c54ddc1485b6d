/** @import { Marginal, NodeTable, QueryResult } from "../../engine/protocol" */
import { X } from "lucide-preact";
import { decimal, percent } from "../../base/words.js";
import { commit } from "../../state/history.js";
import { isModelOpened, pseudocount } from "../../state/model.js";
import { conditions, examined, selected, selectedName, setNumber, toggle } from "../../state/whatif.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Field, NumberInput, Select, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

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
function Details({ marginal: { name, states, probabilities, binned } }) {
  const { table, relevance } = examined.value ?? {};
  const chosen = conditions.value.find(({ variable }) => variable === name)?.state;
  return (
    <>
      <Section
        title={name}
        tools={<IconButton icon={X} label="Deselect" onClick={() => (selectedName.value = undefined)} />}
      >
        <div class="chips">
          {states.map((state, i) => (
            <button key={state} type="button" aria-pressed={state === chosen} onClick={() => toggle(name, state)}>
              {state}: <strong>{percent(probabilities[i])}</strong>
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
        {relevance && (
          <>
            <Names label="Knowing these, nothing else matters (Markov blanket)" names={relevance.blanket} />
            <Names label="These tell nothing more about it (d-separated)" names={relevance.separated} />
          </>
        )}
      </Section>
      {table && (
        <Section title={table.parents.length > 0 ? "Its chances for each state of its parents" : "Its chances"}>
          <Table table={table} />
          {table.notes.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
          {!isModelOpened.value && <Fitting />}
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

/** To one decimal, with 0% and 100% only for exactly 0 and 1. @param {number} p */
function finePercent(p) {
  if (p > 0 && p < 0.0005) return "<0.1%";
  return p < 1 && p >= 0.9995 ? ">99.9%" : `${decimal(100 * p, 1)}%`;
}

/** @param {{ table: NodeTable }} props */
function Table({ table: { variable, parents, rows } }) {
  const hasThin = rows.some(({ thin }) => thin);
  return (
    <div class="node-table">
      <table class="table" aria-label={`Table of ${variable.name}`}>
        <thead>
          <tr>
            {[...parents, ...variable.states].map((heading, column) => (
              <th key={column} scope="col" class={column < parents.length ? undefined : "numeric"} title={heading}>
                {column === parents.length && <small>{variable.name}</small>}
                {heading}
              </th>
            ))}
            {hasThin && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ given, probabilities, counts, thin }) => (
            <tr key={JSON.stringify(given)} class={thin ? "thin" : undefined}>
              {given.map((state, parent) => (
                <th key={parents[parent]} scope="row">
                  {state}
                </th>
              ))}
              {probabilities.map((p, i) => (
                <td key={variable.states[i]} class="numeric">
                  {finePercent(p)}
                  {counts && <small>n = {decimal(counts[i], Number.isInteger(counts[i]) ? 0 : 1)}</small>}
                </td>
              ))}
              {hasThin && <td class="narrow">{thin && <b title="Too few rows of data to rely on">thin</b>}</td>}
            </tr>
          ))}
        </tbody>
      </table>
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
