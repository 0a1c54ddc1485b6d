/** @import { ColumnReport, StateRecipe } from "../../engine/protocol" */
import { ArrowUp, Merge, Split } from "lucide-preact";
import { useState } from "preact/hooks";
import { decimal } from "../../base/words.js";
import { mergedByName } from "../../project/recipe.js";
import { editColumn } from "../../state/data.js";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import { TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

/** @param {{ column: ColumnReport }} props */
export function States({ column }) {
  const { states } = column;
  const { kind, ordered } = column.recipe;
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const merging = states.filter(({ name }) => ticked.includes(name));

  /** @type {(action: string, edited: StateRecipe[]) => Promise<void>} */
  function setStates(action, edited) {
    setTicked([]);
    return editColumn(column, action, { kind, states: mergedByName(edited), ...(ordered && { ordered }) });
  }
  function merge() {
    const name = merging.map((state) => state.name).join(" or ");
    setStates(
      "merging states of",
      states.map((state) => (merging.includes(state) ? { ...state, name } : state)),
    );
  }
  /** @param {number} i */
  const split = (i) =>
    setStates(
      "splitting a state of",
      states.flatMap((state, at) => (at === i ? state.values.map((name) => ({ name, values: [name] })) : state)),
    );

  return (
    <Section
      title={ordered ? "States, low to high" : "States"}
      tools={
        <Button
          icon={Merge}
          look="quiet"
          title="Tick states to merge them"
          disabled={merging.length < 2}
          onClick={merge}
        >
          Merge
        </Button>
      }
    >
      <ol class="states" aria-label="States">
        {states.map((state, i) => (
          <li key={state.values[0]} title={state.spellings.map(({ text }) => text).join(", ")}>
            <input
              type="checkbox"
              aria-label={`Select ${state.name}`}
              checked={merging.includes(state)}
              onChange={({ currentTarget: { checked } }) =>
                setTicked(checked ? [...ticked, state.name] : ticked.filter((name) => name !== state.name))
              }
            />
            <TextInput
              value={state.name}
              label={`Name of ${state.name}`}
              check={(text) => (text.trim() ? undefined : "Give the state a name.")}
              onCommit={(text) => setStates("renaming a state of", states.with(i, { ...state, name: text.trim() }))}
            />
            {state.values.length > 1 && (
              <IconButton icon={Split} label={`Split ${state.name}`} onClick={() => split(i)} />
            )}
            <small class="numeric">{decimal(state.count)}</small>
            <IconButton
              icon={ArrowUp}
              label={`Move ${state.name} up`}
              disabled={i === 0}
              onClick={() => setStates("ordering the states of", states.toSpliced(i - 1, 2, state, states[i - 1]))}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}
