/** @import { Form, Lab, LabSetup } from "../../engine/protocol" */
import { FolderOpen } from "lucide-preact";
import { readNumber } from "../../base/words.js";
import { openNetwork, openNetworkBlob } from "../../commands/lab.js";
import { checkSizes, sizesIn } from "../../project/sampleSizes.js";
import { blueprint } from "../../state/blueprint.js";
import { catalogue, runs } from "../../state/lab.js";
import { changeForm, formOf, runDesign, setup } from "../../state/labDesign.js";
import { model } from "../../state/model.js";
import { Button, FileButton } from "../../widgets/buttons.jsx";
import { Checkbox, Field, NumberInput, Select, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { RepetitionFields, SamplePicker } from "./controls.jsx";
import { Findings } from "./Findings.jsx";
import { Results } from "./Results.jsx";

export function DesignView() {
  const [lab, chosen, run] = [catalogue.value, setup.value, runs.value.get("design")];
  if (!lab || !chosen) return null;
  return (
    <>
      <Results
        name="design"
        title={run?.design.title ?? ""}
        request={{ form: formOf(chosen) }}
        onRun={() => runDesign(chosen)}
      >
        <h2>Design your own experiment</h2>
        <p>
          Choose a true network, an expert and some methods, then press Run. Every method learns from the same samples.
        </p>
        <p class="hint">The set-up is saved with the project, so you can hand it out as a file.</p>
      </Results>
      <aside class="inspector" aria-label="Inspector">
        <Findings report={run?.report} />
        <SetupForm lab={lab} chosen={chosen} />
        {run && <SamplePicker run={run} />}
      </aside>
    </>
  );
}

/** @param {{ lab: Lab, chosen: LabSetup }} props */
function SetupForm({ lab, chosen }) {
  const { form, network } = chosen;
  const change = (/** @type {Partial<Form>} */ changes) => changeForm(chosen, changes);
  const ticked = lab.methods.filter(({ name }) => form.methods.includes(name));
  const built = blueprint.value && model.value?.network;
  return (
    <>
      <Section
        title="Samples"
        tools={
          <FileButton
            icon={FolderOpen}
            label="Open a network"
            look="quiet"
            onFiles={([file]) => openNetworkBlob(chosen, file)}
          />
        }
      >
        <Field label="True network">
          <Select
            value={network ? "" : form.network.name}
            choices={network ? [{ name: "", label: network.name }, ...lab.networks] : lab.networks}
            onChange={(name) => change({ network: { name } })}
          />
        </Field>
        {built && (
          <>
            <p class="hint">The network that you built can be the truth. The copy does not follow later edits.</p>
            <Button onClick={() => openNetwork(chosen, built)}>Copy it here as it stands</Button>
          </>
        )}
        <Field label="Sample sizes">
          <TextInput
            value={form.sizes.join(", ")}
            check={checkSizes}
            onCommit={(text) => change({ sizes: sizesIn(text) })}
          />
        </Field>
        <RepetitionFields repetitions={form.repetitions} seed={form.seed} onChange={change} />
      </Section>
      <Section title="The expert">
        <Share label="Arcs known (%)" value={form.known} onChange={(known) => change({ known })} />
        <Share label="Wrong ones (%)" value={form.wrong} onChange={(wrong) => change({ wrong })} />
        {form.wrong > 0 && (
          <Field label="Kind of mistake">
            <Select
              value={form.error ?? lab.errors[0].name}
              choices={lab.errors}
              onChange={(name) => change({ error: /** @type {Form["error"]} */ (name) })}
            />
          </Field>
        )}
      </Section>
      <Section title="Methods">
        <div>
          {lab.methods.map(({ name, label }) => (
            <Checkbox
              key={name}
              label={label}
              checked={form.methods.includes(name)}
              onChange={(on) =>
                change({ methods: on ? [...form.methods, name] : form.methods.filter((other) => other !== name) })
              }
            />
          ))}
        </div>
        {ticked.length > 1 && (
          <Field label="Compare with">
            <Select
              value={form.methods[0]}
              choices={ticked}
              onChange={(name) => change({ methods: [...new Set([name, ...form.methods])] })}
            />
          </Field>
        )}
      </Section>
    </>
  );
}

/** A share from 0 to 1, typed as a percentage. @param {{ label: string, value: number, onChange: (share: number) => unknown }} props */
function Share({ label, value, onChange }) {
  return (
    <Field label={label}>
      <NumberInput
        value={Number((100 * value).toFixed(6))}
        min={0}
        max={100}
        read={(text) => readNumber(text.replace("%", ""))}
        onCommit={(percent) => onChange(percent / 100)}
      />
    </Field>
  );
}
