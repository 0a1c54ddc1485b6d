/** @import { Figure } from "../../engine/protocol" */
import { figureOptions, runFigure, runs } from "../../state/lab.js";
import { Checkbox } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { RepetitionFields, SamplePicker } from "./controls.jsx";
import { Findings } from "./Findings.jsx";
import { Results } from "./Results.jsx";

/** One of the paper's figures, with its claim and what our run makes of it. @param {{ figure: Figure }} props */
export function FigureView({ figure }) {
  const { name, number, title, claim, design } = figure;
  const run = runs.value.get(name);
  const report = figure.report ?? run?.report;
  const options = figureOptions.value;

  /** @param {typeof options} changes */
  function change(changes) {
    figureOptions.value = { ...options, ...changes };
    runFigure(figure);
  }

  return (
    <>
      <Results
        view={name}
        title={`Figure ${number}. ${title}`}
        report={report}
        design={run?.design}
        onRun={design && (() => runFigure(figure))}
      />
      <aside class="inspector" aria-label="Inspector">
        <Section title="The paper’s claim">
          <p>{claim}</p>
        </Section>
        <Findings report={report} />
        {design && (
          <Section title="Set-up">
            <p class="hint">{design.setup}</p>
            <Checkbox
              label="Add Credence’s default learner"
              checked={options.withDefault ?? false}
              onChange={(withDefault) => change({ withDefault })}
            />
            <RepetitionFields
              repetitions={options.repetitions ?? design.repetitions}
              seed={options.seed ?? design.seed}
              onChange={change}
            />
          </Section>
        )}
        {run && <SamplePicker run={run} />}
      </aside>
    </>
  );
}
