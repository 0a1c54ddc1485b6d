import { X } from "lucide-preact";
import { counted } from "../../base/words.js";
import { tierOf } from "../../project/knowledge.js";
import { project } from "../../state/history.js";
import { drawBelief, knowledge, setTier } from "../../state/knowledge.js";
import { deselect, isNeighbourhoodShown, names } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Checkbox, Field, Select } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

const STATES_SHOWN = 12;

/** @param {{ name: string }} props */
export function NodeInspector({ name }) {
  const states = project.value.table.variables.find((variable) => variable.name === name)?.states ?? [];
  const { tiers } = knowledge.value;
  const others = names.value.filter((other) => other !== name).map((other) => ({ name: other, label: other }));
  return (
    <Section title={name} tools={<IconButton icon={X} label="Close" onClick={deselect} />}>
      <ul class="tags" aria-label={counted(states.length, "state")}>
        {states.slice(0, STATES_SHOWN).map((state) => (
          <li key={state}>{state}</li>
        ))}
        {states.length > STATES_SHOWN && <li>and {states.length - STATES_SHOWN} more</li>}
      </ul>
      <Field label="Probably causes">
        <Select
          value=""
          choices={[{ name: "", label: "Choose…" }, ...others]}
          onChange={(to) => drawBelief({ from: name, to })}
        />
      </Field>
      {tiers.length > 0 && (
        <Field label="Tier">
          <Select
            value={String(tierOf(knowledge.value, name))}
            choices={[
              { name: "-1", label: "None" },
              ...tiers.map((_, i) => ({ name: `${i}`, label: `Tier ${i + 1}` })),
            ]}
            onChange={(tier) => setTier(name, Number(tier))}
          />
        </Field>
      )}
      <Checkbox
        label="Show only its neighbourhood"
        checked={isNeighbourhoodShown.value}
        onChange={(checked) => {
          isNeighbourhoodShown.value = checked;
        }}
      />
    </Section>
  );
}
