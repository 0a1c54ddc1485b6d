/** @import { Arc } from "../../engine/protocol" */
import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/words.js";
import { holds, SIDES } from "../../project/ends.js";
import { beliefKey, pairKey, tierOf } from "../../project/knowledge.js";
import { drawBelief, setEnd, statedBeliefs } from "../../state/beliefs.js";
import { project } from "../../state/history.js";
import { knowledge, selectedBy, setSelectedBy, setTier } from "../../state/knowledge.js";
import { drawnArcs } from "../../state/slightArcs.js";
import { activeExpert, deselect, isNeighbourhoodShown, names } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Checkbox, Field, Select } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { ColumnDescription } from "../shared/ColumnDescription.jsx";
import { when } from "../shared/later.js";
import { BeliefRow } from "./BeliefSummary.jsx";
import { ArcRow } from "./ResultSummary.jsx";

const STATES_SHOWN = 12;
const END_LABELS = { root: "Nothing causes this", leaf: "This causes nothing" };

/** @param {{ name: string }} props */
export function NodeInspector({ name }) {
  const states = project.value.table.variables.find((variable) => variable.name === name)?.states ?? [];
  const { tiers } = knowledge.value;
  return (
    <Section title={name} tools={<IconButton icon={X} label="Close" onClick={deselect} />}>
      <ColumnDescription name={name} />
      <ul class="tags" aria-label={counted(states.length, "state")}>
        {states.slice(0, STATES_SHOWN).map((state) => (
          <li key={state}>{state}</li>
        ))}
        {states.length > STATES_SHOWN && <li>and {states.length - STATES_SHOWN} more</li>}
      </ul>
      <NewEffect key={name} from={name} />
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
      <div>
        {names.value.length > 1 &&
          SIDES.map((side) => {
            const end = { name, side, expert: activeExpert.value.name || undefined };
            return (
              <Checkbox
                key={side}
                label={END_LABELS[side] + when({})}
                checked={holds(knowledge.value, end, names.value)}
                onChange={(isSaid) => setEnd(end, isSaid)}
              />
            );
          })}
        <Checkbox
          label="This decided which rows are in the table"
          checked={selectedBy.value.includes(name)}
          onChange={(didSelect) => setSelectedBy(name, didSelect)}
        />
        <Checkbox
          label="Show only its neighbourhood"
          checked={isNeighbourhoodShown.value}
          onChange={(checked) => {
            isNeighbourhoodShown.value = checked;
          }}
        />
      </div>
      <Links name={name} />
    </Section>
  );
}

/** Choosing records nothing, since every key pressed in a list is a choice. @param {{ from: string }} props */
function NewEffect({ from }) {
  const [to, setTo] = useState("");
  const others = names.value.filter((other) => other !== from).map((other) => ({ name: other, label: other }));
  return (
    <div class="toolbar new-effect">
      <Field label="Probably causes">
        <Select value={to} choices={[{ name: "", label: "Choose…" }, ...others]} onChange={setTo} />
      </Field>
      <IconButton
        icon={Plus}
        label="Add this belief"
        disabled={!names.value.includes(to)}
        onClick={() => drawBelief({ from, to })}
      />
    </div>
  );
}

/** @param {{ name: string }} props */
function Links({ name }) {
  const touches = (/** @type {Arc} */ { from, to }) => from === name || to === name;
  const [arcs, beliefs] = [drawnArcs.value.filter(touches), statedBeliefs.value.filter(touches)];
  return (
    <>
      <div>
        <p class="hint">{arcs.length > 0 ? "Its links" : "The network shown links it to nothing."}</p>
        <ul class="rows whole" aria-label="Its links">
          {arcs.map((arc) => (
            <ArcRow key={pairKey(arc)} arc={arc} />
          ))}
        </ul>
      </div>
      {beliefs.length > 0 && (
        <div>
          <p class="hint">Beliefs about it</p>
          <ul class="rows whole" aria-label="Beliefs about it">
            {beliefs.map((belief) => (
              <BeliefRow key={beliefKey(belief)} belief={belief} />
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
