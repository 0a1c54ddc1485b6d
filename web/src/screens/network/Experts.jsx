/** @import { Person } from "../../project/experts.js" */
import { Eye, EyeOff, Pencil, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { percent } from "../../base/words.js";
import { hideExperts } from "../../commands/audience.js";
import { toneOf } from "../../project/experts.js";
import { addExpert, isNameTaken, removeExpert, renameExpert } from "../../state/experts.js";
import { result } from "../../state/learning.js";
import {
  activateExpert,
  activeExpert,
  experts,
  hiddenExperts,
  hidesExperts,
  nameOnScreen,
  showBeliefsOf,
} from "../../state/view.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Checkbox, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

export function Experts() {
  const [isRenaming, setRenaming] = useState(false);
  const name = nameOnScreen(activeExpert.value.name);
  return (
    <Section
      title="Experts"
      tools={
        <>
          <IconButton
            icon={Pencil}
            label={`Rename ${name}`}
            disabled={hidesExperts.value}
            onClick={() => setRenaming(!isRenaming)}
          />
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            disabled={experts.value.length === 1}
            onClick={() => removeExpert(activeExpert.value)}
          />
          <IconButton icon={Plus} label="Add an expert" onClick={addExpert} />
        </>
      }
    >
      {isRenaming && !hidesExperts.value && (
        <TextInput
          focused
          label="Expert’s name"
          value={name}
          check={(text) =>
            text.trim() === "" || isNameTaken(text.trim()) ? "Give a name that nobody has." : undefined
          }
          onCommit={(text) => renameExpert(activeExpert.value, text.trim()).then(() => setRenaming(false))}
        />
      )}
      <ul class="experts" aria-label="Experts">
        {experts.value.map((expert) => (
          <Expert key={expert.id} expert={expert} />
        ))}
      </ul>
      {(hidesExperts.value || experts.value.some((expert) => expert.name !== "")) && (
        <Checkbox label="Hide names and trust" checked={hidesExperts.value} onChange={hideExperts} />
      )}
    </Section>
  );
}

/** @param {{ expert: Person }} props */
function Expert({ expert }) {
  const name = nameOnScreen(expert.name);
  const isHidden = hiddenExperts.value.has(expert.id);
  const trust = result.value?.experts?.find((other) => other.name === expert.name);
  return (
    <li style={{ "--tone": `var(--${toneOf(expert)})` }}>
      <div class="toolbar">
        <label class="checkbox" title={`Speak as ${name}`}>
          <input
            type="radio"
            name="speaker"
            checked={expert === activeExpert.value}
            onChange={() => activateExpert(expert)}
          />
          <span>{name}</span>
        </label>
        <IconButton
          icon={isHidden ? EyeOff : Eye}
          label={`${isHidden ? "Show" : "Hide"} beliefs: ${name}`}
          onClick={() => showBeliefsOf(expert, isHidden)}
        />
      </div>
      {trust && !hidesExperts.value && (
        <div class="trust">
          <Trust about="Links" value={trust.linkTrust} />
          <Trust about="Directions" value={trust.directionTrust} />
          <span class="standing">{trust.standing}</span>
        </div>
      )}
    </li>
  );
}

/** @param {{ about: string, value: number }} props */
function Trust({ about, value }) {
  const title = `How far the data bear out their ${about.toLowerCase()} (trust): ${percent(value)}`;
  return (
    <>
      <span title={title}>{about}</span>
      <meter aria-label={`Trust in ${about.toLowerCase()}`} title={title} value={value} />
    </>
  );
}
