/** @import { Inspection } from "../../engine/protocol" */
import { useEffect } from "preact/hooks";
import { counted, listed } from "../../base/words.js";
import { sentinelsIn } from "../../project/recipe.js";
import {
  chosenSource,
  data,
  editMarks,
  editRecipe,
  inspecting,
  inspection,
  needInspection,
  preparing,
  refusals,
  setHeaderRows,
} from "../../state/data.js";
import { Button } from "../../widgets/buttons.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import { ColumnGrid } from "./ColumnGrid.jsx";
import { ColumnInspector } from "./ColumnInspector.jsx";
import { Doubts } from "./Doubts.jsx";
import { FilePanel } from "./FilePanel.jsx";
import { RoleCheck } from "./Roles.jsx";
import { TablePreview } from "./TablePreview.jsx";
import "./data.css";
import "./column.css";

export function DataScreen() {
  const found = inspection.value;
  useEffect(needInspection, [data.value]);
  if (!found) return <Unread />;

  const chosen =
    found.columns.find(({ recipe }) => recipe.source === chosenSource.value) ??
    found.columns.find(({ recipe }) => recipe.include) ??
    found.columns[0];
  return (
    <div class="workspace data-screen" key={refusals.value}>
      <aside class="file-panel" aria-label="The file">
        <FilePanel found={found} />
      </aside>
      <div class="data-stage">
        <div class="columns">
          <HeaderCheck found={found} />
          <RoleCheck found={found} />
          <SentinelCheck found={found} />
          <Doubts found={found} />
          <ColumnGrid found={found} chosen={chosen} />
        </div>
        <TablePreview found={found} chosen={chosen} />
        <Preparing />
      </div>
      <aside class="inspector" aria-label="Column">
        <ColumnInspector key={chosen.recipe.source} column={chosen} />
      </aside>
    </div>
  );
}

function Unread() {
  const progress = inspecting.progress.value;
  return (
    <div class="empty-state">
      {progress ? (
        <ProgressBar progress={progress} onStop={() => inspecting.cancel()} />
      ) : (
        <Button onClick={() => inspecting.run(data.value)}>Show the table</Button>
      )}
    </div>
  );
}

function Preparing() {
  const progress = preparing.progress.value;
  return progress && <ProgressBar progress={progress} onStop={() => preparing.cancel()} />;
}

/** Asks the user to confirm the guess that a file has no header, or an unsure one of where it ends. @param {{ found: Inspection }} props */
function HeaderCheck({ found }) {
  const doubt = found.headerDoubt;
  if (doubt) {
    return (
      <div class="callout warn toolbar">
        <p class="spacer">{doubt.text}</p>
        <Button onClick={() => setHeaderRows(found, doubt.ifHeader)}>It is a header</Button>
        <Button onClick={() => setHeaderRows(found, doubt.ifData)}>It is data</Button>
      </div>
    );
  }
  if (found.layout.header || data.value.recipe?.header !== undefined) return null;
  return (
    <div class="callout warn toolbar">
      <p class="spacer">The first row looks like data, so the columns were given stand-in names. Is that right?</p>
      <Button onClick={() => editRecipe("confirming the header", { header: false })}>Yes, it is data</Button>
      <Button onClick={() => editRecipe("the header", { header: true })}>No, it has names</Button>
    </div>
  );
}

const NAMED_COLUMNS = 4;

/** Asks about numbers such as 99, for all columns at once. @param {{ found: Inspection }} props */
function SentinelCheck({ found }) {
  const columns = sentinelsIn(found);
  if (columns.length === 0) return null;
  const codes = listed([...new Set(columns.flatMap(({ marks }) => marks))]);
  const places =
    columns.length > NAMED_COLUMNS ? counted(columns.length, "column") : listed(columns.map(({ name }) => `“${name}”`));
  return (
    <div class="callout warn toolbar">
      <p class="spacer">{`${codes} in ${places} may stand for “no answer”, and so make false arrows.`}</p>
      <Button onClick={() => editMarks("making the codes missing", columns, true)}>Make them missing</Button>
      <Button onClick={() => editMarks("keeping the codes", columns, false)}>Keep as values</Button>
    </div>
  );
}
