/** @import { Validation } from "../../engine/protocol" */
import { signal } from "@preact/signals";
import { Upload } from "lucide-preact";
import { counted, decimal, unitOf } from "../../base/words.js";
import { predicting } from "../../commands/predict.js";
import { validating } from "../../state/crossValidation.js";
import { hasTable, project } from "../../state/history.js";
import { learnRequest } from "../../state/learning.js";
import { model, pseudocount } from "../../state/model.js";
import { names } from "../../state/view.js";
import { Button, FileButton } from "../../widgets/buttons.jsx";
import { Field, Select } from "../../widgets/fields.jsx";
import { Disclosure, ProgressBar } from "../../widgets/panels.jsx";
import "./prediction.css";

const chosen = signal("");

export function Prediction() {
  const target = names.value.includes(chosen.value) ? chosen.value : names.value.at(-1);
  if (target === undefined) return null;
  return (
    <Disclosure title="Predict a column">
      <Field label="Column to predict">
        <Select
          value={target}
          choices={names.value.map((name) => ({ name, label: name }))}
          onChange={(name) => (chosen.value = name)}
        />
      </Field>
      <OtherTable target={target} />
      {hasTable.value && <HeldOut target={target} />}
    </Disclosure>
  );
}

/** @param {{ target: string }} props */
function OtherTable({ target }) {
  const [shown, progress, outcome] = [model.value, predicting.progress.value, predicting.outcome.value];
  if (!shown) return null;
  return (
    <div class="stack prediction">
      <h3>In another table</h3>
      <p class="hint">Pick a table with the same columns. You get it back with a prediction in each row.</p>
      {progress ? (
        <ProgressBar progress={progress} onStop={() => predicting.cancel()} />
      ) : (
        <FileButton
          icon={Upload}
          label="Pick rows to predict"
          onFiles={([blob]) => predicting.runAfresh({ model: shown, target, blob })}
        />
      )}
      {outcome?.input.model === shown && outcome.input.target === target && (
        <p class="callout" role="status">
          Saved {counted(outcome.output.rows, "prediction")}. {outcome.output.notes.join(" ")}
        </p>
      )}
    </div>
  );
}

/** @param {{ target: string }} props */
function HeldOut({ target }) {
  const [request, progress, outcome] = [learnRequest.value, validating.progress.value, validating.outcome.value];
  const { beliefs, tiers } = request.knowledge;
  const asked = { request, target, pseudocount: pseudocount.value };
  const { input } = outcome ?? {};
  const { groups, time } = project.value.table.roles ?? {};
  const unseen = groups && !time ? "groups" : time && !groups ? "later rows" : "rows";
  const isCurrent = input?.request === request && input.target === target && input.pseudocount === asked.pseudocount;
  return (
    <div class="stack prediction">
      <h3>Did the beliefs help?</h3>
      <p class="hint">Finds the network afresh six times, and tests each on {unseen} that it has not seen.</p>
      {progress ? (
        <ProgressBar progress={progress} onStop={() => validating.cancel()} />
      ) : (
        <Button onClick={() => validating.runAfresh(asked)}>Cross-validate</Button>
      )}
      {outcome && isCurrent && (
        <Figures found={outcome.output} hasKnowledge={beliefs.length + tiers.flat().length > 0} />
      )}
    </div>
  );
}

/** @param {{ found: Validation, hasKnowledge: boolean }} props */
function Figures({ found, hasKnowledge }) {
  const rows = [
    { label: found.isNumber ? "Its mean only" : "Frequencies only", ...found.byFrequency },
    { label: "Data alone", ...found.dataAlone },
    ...(hasKnowledge ? [{ label: "With beliefs", ...found.withBeliefs }] : []),
  ];
  return (
    <>
      <table class="table" aria-label="Cross-validation">
        <thead>
          <tr>
            <th>{counted(found.rows, unitOf(project.value.table))}</th>
            <th class="numeric" title={found.isNumber ? "How often the 90% interval held the value" : undefined}>
              {found.isNumber ? "In interval" : "Right"}
            </th>
            <th class="numeric" title={found.isNumber ? "Root mean square; lower is better" : "Lower is better"}>
              {found.isNumber ? "Error" : "Log-loss"}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, hits, loss }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td class="numeric">{decimal(100 * hits, 1)}%</td>
              <td class="numeric">
                {found.isNumber
                  ? loss.toLocaleString("en", { minimumSignificantDigits: 4, maximumSignificantDigits: 4 })
                  : decimal(loss, 3)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="callout" role="status">
        {hasKnowledge ? found.verdictWords : "Draw some beliefs on the Network tab to compare them with this."}
        {found.unsettled && " Learning did not always settle, so these figures may change with the seed."}
      </p>
    </>
  );
}
