import { catalogue, figureName, figureOptions, figureRequest, openFigure, runFigure, runs } from "../../state/lab.js";
import { Checkbox, Select } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { RepetitionFields, SamplePicker } from "./controls.jsx";
import { Findings } from "./Findings.jsx";
import { Results } from "./Results.jsx";

/** One of the paper's figures, with its claim and what our run makes of it. */
export function FigureView() {
  const figures = catalogue.value?.figures ?? [];
  const figure = figures.find(({ name }) => name === figureName.value);
  if (!figure) return null;
  const { name, number, title, claim, design } = figure;
  const run = runs.value.get(name);
  const report = figure.report ?? run?.report;
  const options = figureOptions.value;

  /** @param {typeof options} changes */
  const change = (changes) => {
    figureOptions.value = { ...options, ...changes };
    runFigure(figure);
  };

  return (
    <>
      <Results
        name={name}
        title={`Figure ${number}. ${title}`}
        curve={figure.report}
        request={figureRequest(figure)}
        onRun={design && (() => runFigure(figure))}
      >
        <h2>{title}</h2>
        <p>Press Run to draw this figure. Any experiment that is under way goes on beside it.</p>
      </Results>
      <aside class="inspector" aria-label="Inspector">
        <Section title="Figure">
          <Select
            label="Figure"
            value={name}
            choices={figures.map(({ name, number, title }) => ({ name, label: `${number}. ${title}` }))}
            onChange={(chosen) => openFigure(figures.find(({ name }) => name === chosen) ?? figure)}
          />
          <p class="hint">From Gao and others, “Bayesian network structure learning by fusing priors”</p>
        </Section>
        <Section title="The paper’s claim">
          <p>{claim}</p>
        </Section>
        <Findings report={report} />
        {design && (
          <Section title="Set-up">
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
        {run && <SamplePicker key={name} run={run} />}
      </aside>
    </>
  );
}
