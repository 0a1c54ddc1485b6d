/** @import { Blueprint, Flaw } from "../../engine/protocol" */
import { Plus, Trash2, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { equation } from "../../base/words.js";
import { configurations, withCell, withNewState } from "../../project/blueprint.js";
import {
  editBlueprint,
  flaws,
  mendRow,
  removeState,
  removeVariable,
  renameState,
  renameVariable,
} from "../../state/blueprint.js";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import { Field, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

/** @param {{ blueprint: Blueprint, v: number, isNew: boolean }} props a new variable's name takes the focus */
export function VariableEditor({ blueprint, v, isNew }) {
  const { name, states } = blueprint.nodes[v];
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const input = isNew ? box.current?.querySelector("input") : undefined;
    input?.focus();
    input?.select();
  }, [isNew]);
  return (
    <div ref={box}>
      <Section
        title="Variable"
        tools={<IconButton icon={Trash2} label={`Remove ${name}`} onClick={() => removeVariable(v)} />}
      >
        <Field label="Name">
          <TextInput value={name} onCommit={(text) => renameVariable(v, text.trim())} />
        </Field>
      </Section>
      <Section title="States">
        <ul class="state-fields" aria-label="States">
          {states.map((state, s) => (
            <li key={s}>
              <TextInput label={`State ${s + 1}`} value={state} onCommit={(text) => renameState(v, s, text.trim())} />
              <IconButton
                icon={X}
                label={`Remove the state ${state}`}
                disabled={states.length === 1}
                onClick={() => removeState(v, state)}
              />
            </li>
          ))}
          <li key="add">
            <Button
              look="quiet"
              icon={Plus}
              onClick={() => editBlueprint("adding a state", (it) => withNewState(it, v))}
            >
              Add state
            </Button>
          </li>
        </ul>
      </Section>
      <Probabilities blueprint={blueprint} v={v} />
    </div>
  );
}

/** The offers to mend rows follow the table, so that Tab goes from cell to cell. @param {{ blueprint: Blueprint, v: number }} props */
function Probabilities({ blueprint, v }) {
  const node = blueprint.nodes[v];
  const own = flaws.value?.filter(({ variable }) => variable === node.name);
  const begun = own?.filter(({ row }) => node.rows[row].some(Boolean)) ?? [];
  return (
    <Section title={`Probabilities of ${node.name}`}>
      <div class="typed-table">
        <table class="table" aria-label={`Table of ${node.name}`}>
          <thead>
            <tr>
              {node.parents.map((parent) => (
                <th key={parent} scope="col" class="given">
                  {parent}
                </th>
              ))}
              {node.states.map((state) => (
                <th key={state} scope="col" class="numeric">
                  {state}
                </th>
              ))}
              <th scope="col" class="numeric narrow">
                Sum
              </th>
            </tr>
          </thead>
          <tbody>
            {configurations(blueprint, node).map((given, r) => {
              const flaw = own?.find(({ row }) => row === r);
              const condition = given.map((state, i) => equation(node.parents[i], state)).join(", ");
              return (
                <tr key={r} class={flaw && begun.includes(flaw) ? "flawed" : undefined}>
                  {given.map((state, i) => (
                    <th key={i} scope="row">
                      {state}
                    </th>
                  ))}
                  {node.states.map((state, s) => (
                    <td key={s}>
                      <TextInput
                        numeric
                        label={`P(${equation(node.name, state)}${condition && ` | ${condition}`})`}
                        value={node.rows[r][s]}
                        onCommit={(text) =>
                          editBlueprint("typing a probability", (it) => withCell(it, v, r, s, text.trim()))
                        }
                      />
                    </td>
                  ))}
                  <td class="numeric">{own && (flaw ? (flaw.sum ?? "–") : "1")}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="hint">Type 0.25, 25% or 1/4. Each row must sum to 1.</p>
      <div class="stack" aria-live="polite">
        {begun.map((flaw) => (
          <Remedies key={flaw.row} v={v} flaw={flaw} hasBlank={node.rows[flaw.row].includes("")} />
        ))}
      </div>
    </Section>
  );
}

/** @param {{ v: number, flaw: Flaw, hasBlank: boolean }} props */
function Remedies({ v, flaw: { row, text, filled, rescaled }, hasBlank }) {
  return (
    <div class="callout warn stack">
      <p>{text}</p>
      {(filled || rescaled) && (
        <div class="toolbar">
          {filled && (
            <Button title={filled.join(", ")} onClick={() => mendRow(v, row, "filled")}>
              {hasBlank ? "Fill the blank cell" : "Fill the last cell"}
            </Button>
          )}
          {rescaled && (
            <Button title={rescaled.join(", ")} onClick={() => mendRow(v, row, "rescaled")}>
              Rescale
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
