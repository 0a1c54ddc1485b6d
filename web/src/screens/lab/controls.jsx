// The controls that the paper's figures share with the user's own experiment.
/** @import { Run } from "../../state/lab.js" */
import { useState } from "preact/hooks";
import { decimal } from "../../base/words.js";
import { openSample } from "../../commands/lab.js";
import { Button } from "../../widgets/buttons.jsx";
import { Field, NumberInput, Select } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

const MAX_REPETITIONS = 10_000;

/** @param {{ repetitions: number, seed: number, onChange: (changes: { repetitions?: number, seed?: number }) => unknown }} props */
export function RepetitionFields({ repetitions, seed, onChange }) {
  return (
    <>
      <Field label="Repetitions">
        <NumberInput
          whole
          value={repetitions}
          min={1}
          max={MAX_REPETITIONS}
          read={Number}
          onCommit={(repetitions) => onChange({ repetitions })}
        />
      </Field>
      <Field label="Seed">
        <NumberInput whole value={seed} min={0} max={2 ** 32 - 1} onCommit={(seed) => onChange({ seed })} />
      </Field>
    </>
  );
}

/** @param {{ run: Run }} props */
export function SamplePicker({ run: { design, report } }) {
  const [picked, pick] = useState({ line: 0, x: Number.POSITIVE_INFINITY, repetition: 0 });
  const [chart] = report.charts;
  const xs = design.strengths?.map(String) ?? design.sizes.map((size) => decimal(size));
  const line = Math.min(picked.line, design.lines.length - 1);
  const x = Math.min(picked.x, xs.length - 1);
  const repetition = Math.min(picked.repetition, design.repetitions - 1);
  return (
    <Section title="Look closer">
      <p class="hint">Open a sample with its beliefs, and see which arcs come out right. Undo brings your work back.</p>
      <Field label="Line">
        <IndexSelect
          labels={chart.series.map(({ label }) => label)}
          value={line}
          onChange={(line) => pick({ ...picked, line })}
        />
      </Field>
      <Field label={design.strengths ? "Strength" : "Rows"}>
        <IndexSelect labels={xs} value={x} onChange={(x) => pick({ ...picked, x })} />
      </Field>
      <Field label="Sample number">
        <NumberInput
          whole
          value={repetition + 1}
          min={1}
          max={design.repetitions}
          onCommit={(number) => pick({ ...picked, repetition: number - 1 })}
        />
      </Field>
      <Button onClick={() => openSample({ design, repetition, line, x })}>Open one sample</Button>
    </Section>
  );
}

/** @param {{ labels: string[], value: number, onChange: (index: number) => unknown }} props */
function IndexSelect({ labels, value, onChange }) {
  const choices = labels.map((label, i) => ({ name: String(i), label }));
  return <Select value={String(value)} choices={choices} onChange={(name) => onChange(Number(name))} />;
}
