/** @import { Choice, Choices, Settings } from "../../engine/protocol" */
import { useEffect, useState } from "preact/hooks";
import { call } from "../../engine/client.js";
import { commit, project } from "../../state/history.js";
import { result } from "../../state/learning.js";
import { report } from "../../state/notices.js";
import { MAX_EFFORT } from "../../state/relearning.js";
import { Checkbox, Field, NumberInput, Select } from "../../widgets/fields.jsx";
import { Disclosure } from "../../widgets/panels.jsx";
import { SETTING_LABELS } from "../shared/settingLabels.js";
import { OrderEditor } from "./OrderEditor.jsx";

/** @param {Partial<Settings>} changes */
const change = (changes) => commit("the setting", { settings: { ...project.value.settings, ...changes } });

/** @type {(choices: Choice[], name: string | undefined) => Choice | undefined} */
const named = (choices, name) => choices.find((choice) => choice.name === name);

export function Method() {
  const [choices, setChoices] = useState(/** @type {Choices | undefined} */ (undefined));
  useEffect(() => {
    call("choices", {}).then(setChoices, report);
  }, []);
  if (!choices) return null;
  const settings = { ...result.value?.settings, ...project.value.settings };
  const { searches, scores } = choices;
  const priorsOf = (/** @type {string | undefined} */ search) =>
    choices.priors.filter(({ name }) => named(searches, search)?.priors?.includes(name));
  const priors = priorsOf(settings.search);
  const search = named(searches, settings.search);
  const prior = search?.ignores?.includes("prior") ? undefined : (named(priors, settings.prior) ?? priors[0]);
  const isScored = !search?.ignores?.includes("score");
  const score = isScored ? named(scores, settings.score) : undefined;
  const chosen = [search, score, prior];
  const applies = (/** @type {keyof Settings} */ name) => chosen.some((choice) => choice?.settings?.includes(name));
  /** A setting that the new search hides is dropped, so that nothing acts unseen. @param {string} name */
  function changeSearch(name) {
    const { score, prior, ...others } = project.value.settings;
    const ignored = named(searches, name)?.ignores ?? [];
    const kept = {
      ...(score && !ignored.includes("score") && { score }),
      prior: ignored.includes("prior") ? undefined : named(priorsOf(name), prior)?.name,
    };
    commit("the setting", { settings: { ...others, ...kept, search: name } });
  }
  return (
    <Disclosure title="Advanced">
      <Field label="Search">
        <Select value={settings.search} choices={searches} onChange={changeSearch} />
      </Field>
      {search && <p class="hint">{search.use}</p>}
      {applies("alpha") && (
        <Field label={SETTING_LABELS.alpha}>
          <NumberInput
            value={settings.alpha}
            placeholder="0.05"
            min={0.000001}
            max={0.5}
            onCommit={(alpha) => change({ alpha })}
          />
        </Field>
      )}
      {applies("order") && (
        <OrderEditor
          given={project.value.settings.order}
          used={result.value?.settings.order}
          onChange={(order) => change({ order })}
        />
      )}
      {applies("population") && (
        <Field label={SETTING_LABELS.population}>
          <NumberInput
            whole
            value={settings.population}
            min={2}
            max={200}
            onCommit={(population) => change({ population })}
          />
        </Field>
      )}
      {applies("rounds") && (
        <Field label={SETTING_LABELS.rounds}>
          <NumberInput whole value={settings.rounds} min={1} max={10000} onCommit={(rounds) => change({ rounds })} />
        </Field>
      )}
      {isScored && (
        <Field label="Data score">
          <Select value={settings.score} choices={scores} onChange={(score) => change({ score })} />
        </Field>
      )}
      {score && <p class="hint">{score.use}</p>}
      {applies("iss") && (
        <Field label={SETTING_LABELS.iss}>
          <NumberInput value={settings.iss} min={0.001} max={1000} onCommit={(iss) => change({ iss })} />
        </Field>
      )}
      {prior && (
        <Field label="Belief term">
          <Select value={prior.name} choices={priors} onChange={(name) => change({ prior: name })} />
        </Field>
      )}
      {applies("kappa") && (
        <Field label={SETTING_LABELS.kappa}>
          <NumberInput value={settings.kappa} min={0.000001} max={1} onCommit={(kappa) => change({ kappa })} />
        </Field>
      )}
      {applies("weight") && (
        <Field label={SETTING_LABELS.weight}>
          <NumberInput value={settings.weight} min={0.001} max={10000} onCommit={(weight) => change({ weight })} />
        </Field>
      )}
      {applies("noDecay") && (
        <Checkbox
          label={SETTING_LABELS.noDecay}
          checked={!settings.noDecay}
          onChange={(on) => change({ noDecay: !on })}
        />
      )}
      {applies("decay") && !settings.noDecay && (
        <Field label={SETTING_LABELS.decay}>
          <NumberInput value={settings.decay} min={1} max={1e9} onCommit={(decay) => change({ decay })} />
        </Field>
      )}
      {applies("maxParents") && (
        <Field label={SETTING_LABELS.maxParents}>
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
      )}
      {applies("effort") && (
        <Field label={SETTING_LABELS.effort}>
          <NumberInput
            whole
            value={settings.effort}
            min={1}
            max={MAX_EFFORT}
            onCommit={(effort) => change({ effort })}
          />
        </Field>
      )}
      <Field label="Seed">
        <NumberInput whole value={settings.seed} min={0} max={2 ** 32 - 1} onCommit={(seed) => change({ seed })} />
      </Field>
    </Disclosure>
  );
}
