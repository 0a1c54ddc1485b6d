/** @import { Sampling, Opened } from "../../commands/network.js" */
/** @import { NetworkBeliefs } from "../../engine/protocol" */
import { useEffect, useRef, useState } from "preact/hooks";
import { DEFAULTS } from "../../base/defaults.js";
import { counted, readNumber } from "../../base/words.js";
import { editNetwork } from "../../commands/blueprint.js";
import {
  addNetworkBeliefs,
  beliefsIn,
  pendingNetwork,
  positionsOf,
  saveSample,
  startFromNetwork,
  stemOf,
  takeToLab,
} from "../../commands/network.js";
import { hasTable } from "../../state/history.js";
import { report } from "../../state/notices.js";
import { opening } from "../../state/opening.js";
import { Button } from "../../widgets/buttons.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { Field, NumberInput } from "../../widgets/fields.jsx";
import { Audit } from "../shared/Audit.jsx";
import { Options } from "./Options.jsx";

const USES = [
  { name: "ask", label: "Ask it questions", hint: "Observe and intervene on the What if tab.", verb: "Open" },
  { name: "sample", label: "Draw a sample", hint: "Rows to learn from, or to save.", verb: "Learn from it" },
  { name: "lab", label: "Use it as the truth in the Lab", hint: "See which methods recover it.", verb: "Open the Lab" },
  { name: "believe", label: "Turn its arcs into beliefs", hint: "Test them on the open table.", verb: "Add beliefs" },
  { name: "edit", label: "Edit it by hand", hint: "Change its variables, arrows and probabilities.", verb: "Edit" },
];
/** These are offered too where a file can serve only as beliefs. */
const RULES = [
  { name: "require", label: "Require its arcs", hint: "Every learned network has them.", verb: "Require" },
  {
    name: "forbid",
    label: "Forbid its arcs",
    hint: "No learned network has them. Their reverses stay open.",
    verb: "Forbid",
  },
];
const CHECK = {
  name: "check",
  label: "Check it against the open table",
  hint: "Test the independences that it implies.",
  verb: "Done",
};
const MAX_ROWS = 1_000_000;
const NAMES_LISTED = 8;

function close() {
  pendingNetwork.value = undefined;
}

/** @param {Opened} opened */
function usesOf({ format, tables, isForBeliefs }) {
  if (format === "blueprint") return USES.filter(({ name }) => name === "sample" || name === "lab");
  const uses = tables && !isForBeliefs ? USES : [...USES.filter(({ name }) => name === "believe"), ...RULES];
  return hasTable.value ? [...uses, CHECK] : uses;
}

/** Asks what an opened network is for. @param {{ opened: Opened }} props */
export function NetworkDialog({ opened }) {
  const uses = usesOf(opened);
  const [wanted, setWanted] = useState("");
  const [sampling, setSampling] = useState({ rows: DEFAULTS.sampleRows, seed: DEFAULTS.seed });
  const [strength, setStrength] = useState(100 * DEFAULTS.arcStrength);
  const [match, setMatch] = useState(/** @type {NetworkBeliefs | undefined} */ (undefined));
  const details = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => {
    beliefsIn(opened, { strength: DEFAULTS.arcStrength }).then(setMatch, report);
  }, [opened]);
  const use = uses.find(({ name }) => name === wanted) ?? uses[0];
  const addsBeliefs = use.name === "believe" || RULES.includes(use);

  /** @param {() => Promise<unknown>} act */
  function finish(act) {
    if (!details.current?.reportValidity()) return;
    close();
    act().catch(report);
  }

  function proceed() {
    if (use.name === "lab") return takeToLab(opened);
    if (use.name === "edit") return editNetwork(opened.file, stemOf(opened), positionsOf(opened));
    if (use.name === "believe") return addNetworkBeliefs(opened, { strength: strength / 100 });
    if (addsBeliefs) return addNetworkBeliefs(opened, { strength: 1, forbid: use.name === "forbid" });
    return opening.run((options) =>
      startFromNetwork(opened, sampling, use.name === "ask" ? "whatif" : "network", options),
    );
  }

  return (
    <Dialog
      wide
      title={`${opened.format === "blueprint" ? "Use" : "Open"} ${opened.file.name}`}
      onClose={close}
      buttons={
        <>
          <Button onClick={close}>Cancel</Button>
          {use.name === "sample" && (
            <Button onClick={() => finish(() => opening.run((options) => saveSample(opened, sampling, options)))}>
              Save as CSV
            </Button>
          )}
          <Button
            look="primary"
            disabled={addsBeliefs && !match?.beliefs.length && !match?.confounded && !match?.selectedBy}
            onClick={() => (use === CHECK ? close() : finish(proceed))}
          >
            {use.verb}
          </Button>
        </>
      }
    >
      <p class="hint">
        {counted(opened.variables.length, "variable")} and {counted(opened.arcs.length, "arc")}
        {opened.tables ? "." : ", without probabilities."} {opened.notes.join(" ")}
      </p>
      <Options label="Use" options={uses} chosen={use} onChange={setWanted} />
      <form ref={details} class="file-details stack" onSubmit={(event) => event.preventDefault()}>
        {use.name === "sample" && <SamplingFields sampling={sampling} onChange={setSampling} />}
        {["ask", "sample"].includes(use.name) && (
          <p class="hint">
            A new project starts, with {counted(sampling.rows, "drawn row")} as its table. Undo brings your work back.
          </p>
        )}
        {use.name === "lab" && <p class="hint">The Lab takes a copy, and your work stays as it is.</p>}
        {use.name === "edit" && <p class="hint">A new project starts, with no table. Undo brings your work back.</p>}
        {use.name === "believe" && (
          <Field label="How sure is each arc? (%)">
            <NumberInput
              value={strength}
              min={34}
              max={100}
              read={(text) => readNumber(text.replace("%", ""))}
              onCommit={setStrength}
            />
          </Field>
        )}
        {addsBeliefs && match && <Match {...match} />}
        {use === CHECK && <Audit {...opened} variables={opened.variables.map(({ name }) => name)} isImmediate />}
      </form>
    </Dialog>
  );
}

/** @param {{ sampling: Sampling, onChange: (sampling: Sampling) => void }} props */
function SamplingFields({ sampling, onChange }) {
  return (
    <>
      <Field label="Rows">
        <NumberInput
          whole
          value={sampling.rows}
          min={2}
          max={MAX_ROWS}
          onCommit={(rows) => onChange({ ...sampling, rows })}
        />
      </Field>
      <Field label="Seed">
        <NumberInput
          whole
          value={sampling.seed}
          min={0}
          max={2 ** 32 - 1}
          onCommit={(seed) => onChange({ ...sampling, seed })}
        />
      </Field>
    </>
  );
}

/** @param {NetworkBeliefs} props */
function Match({ beliefs, unmatched, confounded, selectedBy, aside = [] }) {
  const saysMore = confounded || selectedBy;
  return (
    <p class={unmatched.length + aside.length > 0 ? "callout warn" : "hint"}>
      {beliefs.length > 0 && `The open table has the columns for ${counted(beliefs.length, "belief")}.`}
      {beliefs.length === 0 && !saysMore && "No arc joins two columns of the open table."}
      {beliefs.length + aside.length === 0 && !saysMore && " Open the table that this network is about first."}
      {confounded && ` ${counted(confounded.length, "pair")} will be marked as sharing an unmeasured cause.`}
      {selectedBy && ` The rows will be marked as selected by ${listed(selectedBy)}.`}
      {unmatched.length > 0 && ` Not in the table: ${listed(unmatched)}.`}
      {aside.length > 0 && ` Set aside, until you include them on the Data tab: ${listed(aside)}.`}
    </p>
  );
}

/** @param {string[]} names */
function listed(names) {
  const more = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : "";
  return names.slice(0, NAMES_LISTED).join(", ") + more;
}
