/** @import { Choices, Settings } from "../../engine/protocol" */
import { useEffect, useState } from "preact/hooks";
import { call } from "../../engine/client.js";
import { commit, project } from "../../state/history.js";
import { result } from "../../state/learning.js";
import { report } from "../../state/notices.js";
import { Checkbox, Field, NumberInput, Select } from "../../widgets/fields.jsx";
import { Disclosure } from "../../widgets/panels.jsx";

/** @param {Partial<Settings>} changes */
const change = (changes) => commit("the setting", { settings: { ...project.value.settings, ...changes } });

export function Method() {
  const [choices, setChoices] = useState(/** @type {Choices | undefined} */ (undefined));
  useEffect(() => {
    call("choices", {}).then(setChoices, report);
  }, []);
  if (!choices) return null;
  const settings = { ...result.value?.settings, ...project.value.settings };
  return (
    <Disclosure title="Advanced">
      <Field label="Search">
        <Select value={settings.search} choices={choices.searches} onChange={(search) => change({ search })} />
      </Field>
      <Field label="Data score">
        <Select value={settings.score} choices={choices.scores} onChange={(score) => change({ score })} />
      </Field>
      {settings.score?.startsWith("bd") && (
        <Field label="Imaginary sample size">
          <NumberInput value={settings.iss} min={0.001} max={1000} onCommit={(iss) => change({ iss })} />
        </Field>
      )}
      <Field label="Belief term">
        <Select value={settings.prior} choices={choices.priors} onChange={(prior) => change({ prior })} />
      </Field>
      <Field label="Weight of beliefs (c)">
        <NumberInput value={settings.weight} min={0.001} max={10000} onCommit={(weight) => change({ weight })} />
      </Field>
      <Checkbox
        label="Beliefs fade as rows grow"
        checked={!settings.noDecay}
        onChange={(on) => change({ noDecay: !on })}
      />
      {!settings.noDecay && (
        <Field label="Rows to fade over (φ)">
          <NumberInput value={settings.decay} min={1} max={1e9} onCommit={(decay) => change({ decay })} />
        </Field>
      )}
      <Field label="Most parents">
        <NumberInput
          whole
          value={settings.maxParents || undefined}
          placeholder="any"
          min={0}
          max={100}
          read={Number}
          onCommit={(maxParents) => change({ maxParents })}
        />
      </Field>
      <Field label="Seed">
        <NumberInput whole value={settings.seed} min={0} max={2 ** 32 - 1} onCommit={(seed) => change({ seed })} />
      </Field>
    </Disclosure>
  );
}
