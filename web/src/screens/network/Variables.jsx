import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted } from "../../base/words.js";
import { tierOf, tiersConstrain, unplaced } from "../../project/knowledge.js";
import { project } from "../../state/history.js";
import { addTier, knowledge, placeTheRest, removeTier } from "../../state/knowledge.js";
import { names, selection, selectNode } from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";
import { Experts } from "./Experts.jsx";

export function Variables() {
  const [sought, setSought] = useState("");
  const selected = selection.value;
  const found = project.value.table.variables.filter(({ name }) =>
    name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      <Section title="Variables">
        <input
          type="search"
          aria-label="Find a variable"
          placeholder="Find a variable"
          onInput={(event) => setSought(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && found[0] && selectNode(found[0].name)}
        />
        <ul class="rows" aria-label="Variables">
          {found.map(({ name, states }) => {
            const tier = tierOf(knowledge.value, name);
            return (
              <li key={name}>
                <button
                  type="button"
                  title={`${name}: ${counted(states.length, "state")}`}
                  aria-current={selected?.kind === "node" && selected.name === name}
                  onClick={() => selectNode(name)}
                >
                  <span>{name}</span>
                  {tier >= 0 && <small>Tier {tier + 1}</small>}
                </button>
              </li>
            );
          })}
        </ul>
        {found.length === 0 && <p class="hint">No variable has that in its name.</p>}
      </Section>
      <Experts />
      <Tiers />
    </>
  );
}

function Tiers() {
  const count = knowledge.value.tiers.length;
  const hasRest = unplaced(knowledge.value, names.value).length > 0;
  return (
    <Section
      title="Tiers"
      tools={
        <>
          <IconButton icon={Minus} label="Remove the last tier" disabled={count === 0} onClick={removeTier} />
          <IconButton icon={Plus} label="Add a tier" onClick={addTier} />
        </>
      }
    >
      {count === 0 && <p class="hint">Know what comes first? Add tiers, and no arrow will run back in time.</p>}
      {count > 0 &&
        (tiersConstrain(knowledge.value) ? (
          <p class="hint">No arrow will run up to an earlier tier.</p>
        ) : (
          <p class="hint idle-tiers">These tiers constrain nothing until two have members.</p>
        ))}
      {count > 0 && hasRest && (
        <div class="chips the-rest">
          <span class="hint">Drag into the lanes. All the rest go in:</span>
          {knowledge.value.tiers.map((_, i) => (
            <button
              key={i}
              type="button"
              aria-label={`All the rest go in tier ${i + 1}`}
              onClick={() => placeTheRest(i)}
            >
              Tier {i + 1}
            </button>
          ))}
        </div>
      )}
    </Section>
  );
}
