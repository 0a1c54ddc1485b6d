/** @import { ColumnReport, StateRecipe } from "../../engine/protocol" */
import { ArrowUp, Merge, Split } from "lucide-preact";
import { useState } from "preact/hooks";
import { decimal } from "../../base/words.js";
import { binsAsTheyAre, isNamed } from "../../project/carry.js";
import { mergedByName } from "../../project/recipe.js";
import { editColumn } from "../../state/data.js";
import { inform } from "../../state/notices.js";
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
    const bins = column.histogram && edited.some(isNamed) && binsAsTheyAre(column);
    return editColumn(column, action, { kind, ...bins, states: mergedByName(edited), ...(ordered && { ordered }) });
  }
  /** @type {(name: string, among: StateRecipe[]) => boolean} */
  const isTakenOutside = (name, among) => states.some((other) => !among.includes(other) && other.name === name);
  /** @type {(state: StateRecipe, name: string) => string | undefined} */
  function checkName(state, name) {
    if (!name) return "Give the state a name.";
    return isTakenOutside(name, [state])
      ? "Another state has that name. To join them, tick both and choose Merge."
      : undefined;
  }
  /** @param {string} name */
  const refuse = (name) => inform(`Another state is called “${name}”. Rename it first.`);
  function merge() {
    const name = merging.map((state) => state.name).join(" or ");
    if (isTakenOutside(name, merging)) return refuse(name);
    return setStates(
      "merging states of",
      states.map((state) => (merging.includes(state) ? { ...state, name } : state)),
    );
  }
  /** @param {number} i */
  function split(i) {
    const taken = states[i].values.find((value) => isTakenOutside(value, [states[i]]));
    if (taken) return refuse(taken);
    return setStates(
      "splitting a state of",
      states.flatMap((state, at) => (at === i ? state.values.map((name) => ({ name, values: [name] })) : state)),
    );
  }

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
              check={(text) => checkName(state, text.trim())}
              onCommit={(text) => setStates("renaming a state of", states.with(i, { ...state, name: text.trim() }))}
            />
            {column.histogram && isNamed(state) && <small class="range">{state.values.join(" or ")}</small>}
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
