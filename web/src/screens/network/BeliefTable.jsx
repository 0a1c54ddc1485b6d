/** @import { Belief } from "../../engine/protocol" */
/** @import { End } from "../../project/ends.js" */
import { ChevronDown, ChevronUp, Download, Plus, Trash2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { exportBeliefs } from "../../commands/export.js";
import { importBeliefs } from "../../commands/open.js";
import { allKnown, sizeOf } from "../../project/aside.js";
import { PAIR_STATES, statesOf } from "../../project/distribution.js";
import { beliefKey, pairKey } from "../../project/knowledge.js";
import { drawBelief, ends, removeBelief, setEnd, statedBeliefs } from "../../state/beliefs.js";
import { disputedPairs } from "../../state/experts.js";
import { project } from "../../state/history.js";
import { lags } from "../../state/time.js";
import { activeExpert, holderOf, isTableShown, names, selectBelief, selection, selectNode } from "../../state/view.js";
import { Button, FileButton, IconButton } from "../../widgets/buttons.jsx";
import { Select } from "../../widgets/fields.jsx";
import { lagChoices } from "../shared/later.js";
import { endStatementOf, signOf, signStatementOf, statementOf } from "../shared/statements.js";
import { Verdict } from "../shared/Verdict.jsx";
import { Holder } from "./badges.jsx";
import { ProbabilityInput } from "./ProbabilityInput.jsx";
import { endVerdictOf, judgementOf } from "./verdicts.js";

export function BeliefTable() {
  const isShown = isTableShown.value;
  const Chevron = isShown ? ChevronDown : ChevronUp;
  return (
    <section class="drawer" aria-label="Table of beliefs">
      <header>
        <button
          type="button"
          class="button quiet"
          aria-expanded={isShown}
          onClick={() => {
            isTableShown.value = !isShown;
          }}
        >
          <Chevron size={14} aria-hidden="true" />
          Table of beliefs <small class="count">{statedBeliefs.value.length + ends.value.length}</small>
        </button>
        <span class="spacer" />
        <FileButton look="quiet" icon={Upload} label="Import beliefs" onFiles={importBeliefs} />
        <Button look="quiet" icon={Download} disabled={sizeOf(allKnown(project.value)) === 0} onClick={exportBeliefs}>
          Export beliefs
        </Button>
      </header>
      {isShown && (
        <div class="drawer-body">
          <table class="table">
            <thead>
              <tr>
                <th>Belief</th>
                <th>Expert</th>
                <th>Verdict</th>
                <th class="numeric">A to B</th>
                <th class="numeric">B to A</th>
                <th class="numeric">Neither</th>
                <th>
                  <span class="visually-hidden">Remove</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {ends.value.map((end) => (
                <EndRow key={JSON.stringify(end)} end={end} />
              ))}
              {statedBeliefs.value.map((belief) => (
                <Row key={beliefKey(belief)} belief={belief} />
              ))}
            </tbody>
          </table>
          <NewBelief />
        </div>
      )}
    </section>
  );
}

/** @param {{ belief: Belief }} props */
function Row({ belief }) {
  const selected = selection.value;
  const judged = judgementOf(belief);
  const { text } = statementOf(belief);
  const isSelected =
    selected?.kind === "pair" &&
    pairKey(selected) === pairKey(belief) &&
    (selected.viewed ?? activeExpert.value).id === holderOf(belief).id;
  return (
    <tr aria-current={isSelected}>
      <th scope="row">
        <button type="button" class="link" onClick={() => selectBelief(belief)}>
          {text}
        </button>
        {!belief.lag &&
          belief.forward !== belief.reverse &&
          belief.forward <= Math.max(belief.reverse, belief.none) && <p class="hint">A is {belief.from}</p>}
        {signOf(belief) && <p class="hint">{signStatementOf(belief, project.value.table.variables)}</p>}
        {belief.note && <q class="hint">{belief.note}</q>}
      </th>
      <td>
        <Holder belief={belief} /> {disputedPairs.value.has(pairKey(belief)) && <small>disputed</small>}
      </td>
      <td title={judged?.reason}>{judged && <Verdict verdict={judged.verdict} />}</td>
      {PAIR_STATES.map((state) => (
        <td key={state} class="numeric">
          {statesOf(belief).includes(state) && <ProbabilityInput belief={belief} state={state} />}
        </td>
      ))}
      <td class="narrow">
        <IconButton icon={Trash2} label={`Remove ${text}`} onClick={() => removeBelief(belief)} />
      </td>
    </tr>
  );
}

/** @param {{ end: End }} props */
function EndRow({ end }) {
  const [text, verdict] = [endStatementOf(end), endVerdictOf(end)];
  return (
    <tr>
      <th scope="row">
        <button type="button" class="link" onClick={() => selectNode(end.name)}>
          {text}
        </button>
      </th>
      <td>
        <Holder belief={end} />
      </td>
      <td colSpan={4}>{verdict && <Verdict verdict={verdict} />}</td>
      <td class="narrow">
        <IconButton icon={Trash2} label={`Remove “${text}”`} onClick={() => setEnd(end, false)} />
      </td>
    </tr>
  );
}

function NewBelief() {
  const [{ from, to }, setArc] = useState({ from: "", to: "" });
  const [chosenLag, chooseLag] = useState("0");
  const lag = Math.min(Number(chosenLag), lags.value);
  const choices = [{ name: "", label: "Choose…" }, ...names.value.map((name) => ({ name, label: name }))];
  const isReady = from !== to && names.value.includes(from) && names.value.includes(to);
  return (
    <div class="toolbar new-belief">
      <Select label="Cause" value={from} choices={choices} onChange={(name) => setArc({ from: name, to })} />
      probably causes
      <Select label="Effect" value={to} choices={choices} onChange={(name) => setArc({ from, to: name })} />
      {lags.value > 0 && <Select label="When" value={String(lag)} choices={lagChoices()} onChange={chooseLag} />}
      <Button icon={Plus} disabled={!isReady} onClick={() => drawBelief({ from, to, lag })}>
        Add belief
      </Button>
    </div>
  );
}
