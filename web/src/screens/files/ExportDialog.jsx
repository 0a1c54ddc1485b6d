/** @import { Format, WrittenNetwork } from "../../engine/protocol" */
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../base/words.js";
import { currentResult } from "../../commands/currentResult.js";
import { download } from "../../commands/export.js";
import { call } from "../../engine/client.js";
import { positions } from "../../state/arrangement.js";
import { project } from "../../state/history.js";
import { chooseModel, isModelOpened, model, modelSource } from "../../state/model.js";
import { report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { Segmented } from "../../widgets/fields.jsx";
import { useNamedBins } from "../shared/namedBins.js";
import { Options } from "./Options.jsx";

/** @type {(format: string, signal: AbortSignal) => Promise<WrittenNetwork | undefined>} */
async function write(format, signal) {
  if (!isModelOpened.value) await currentResult();
  const placed = [...positions.value].map(([variable, { x, y }]) => ({ variable, x, y }));
  const { network, fitted } = model.value ?? {};
  const whole = { network, fitted: fitted && { ...fitted, knowledge: project.value.knowledge } }; // with unmeasured causes
  return model.value && call("writeNetwork", { model: whole, format, positions: placed }, { signal });
}

/** @param {Format} format */
const optionOf = ({ name, label, extensions, opensIn, tables }) => ({
  name,
  label: `${label} (${extensions[0]})`,
  hint: tables ? opensIn : `${opensIn} · arcs only`,
});

/** Writes the file as soon as a format is chosen, to show what it renames before it is saved. @param {{ onClose: () => void }} props */
export function ExportDialog({ onClose }) {
  const [formats, setFormats] = useState(/** @type {Format[]} */ ([]));
  const [wanted, setWanted] = useState("");
  const [outcome, setOutcome] = useState(/** @type {{ written?: WrittenNetwork, problem?: string }} */ ({}));
  const options = formats.map(optionOf);
  const chosen = options.find(({ name }) => name === wanted) ?? options.at(0);
  const { written, problem } = outcome;
  const namedBins = useNamedBins();
  const holdsStates = formats.find(({ name }) => name === chosen?.name)?.tables && !isModelOpened.value;

  useEffect(() => {
    call("formats", {}).then(({ formats }) => setFormats(formats), report);
  }, []);
  useEffect(() => {
    if (!chosen) return;
    const stop = new AbortController();
    write(chosen.name, stop.signal)
      .then(
        (written) => ({ written }),
        (error) => ({ problem: error.message }),
      )
      .then((latest) => stop.signal.aborted || setOutcome(latest));
    return () => stop.abort();
  }, [chosen?.name, isModelOpened.value]);

  function save() {
    const mark = project.value.network && !isModelOpened.value ? "-learned" : ""; // never passes for the original
    if (written) download(mark + written.extension, written.text);
    onClose();
  }

  if (!chosen) return null;
  return (
    <Dialog
      wide
      title="Export the network"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={!written} onClick={save}>
            Export
          </Button>
        </>
      }
    >
      {project.value.network && (
        <div>
          <Segmented
            label="Network"
            value={modelSource.value}
            choices={[
              { name: "opened", label: "As opened" },
              { name: "learned", label: "As learned" },
            ]}
            onChange={(source) => {
              setOutcome({});
              chooseModel(source);
            }}
          />
        </div>
      )}
      <Options
        label="Format"
        options={options}
        chosen={chosen}
        onChange={(name) => {
          setOutcome({});
          setWanted(name);
        }}
      />
      <div class="file-details" aria-live="polite">
        {problem && <p class="callout warn">{problem}</p>}
        {written?.notes?.map((note) => (
          <p key={note} class="callout warn">
            {note}
          </p>
        ))}
        {written && holdsStates && namedBins.size > 0 && (
          <p class="callout">
            The file has the names of your bins, but not their ranges.{" "}
            {[...namedBins].map(([name, ranges]) => `${name} (${ranges})`).join("; ")}.
          </p>
        )}
        {written && <Renamings {...written} />}
        {!problem && !written && <p class="hint">Getting the network ready…</p>}
      </div>
    </Dialog>
  );
}

/** @param {WrittenNetwork} props */
function Renamings({ renamings }) {
  if (renamings.length === 0) return <p class="hint">Every name is written as it is.</p>;
  return (
    <table class="table" aria-label="Renamings">
      <thead>
        <tr>
          <th>{counted(renamings.length, "name")} that this format cannot hold</th>
          <th>Written as</th>
        </tr>
      </thead>
      <tbody>
        {renamings.map(({ variable, state, written }) => (
          <tr key={JSON.stringify([variable, state])}>
            <td>
              {state ?? variable} {state !== undefined && <small>in {variable}</small>}
            </td>
            <td>{written}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
