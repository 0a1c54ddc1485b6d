/** @import { Belief } from "../../engine/protocol" */
import { ChevronDown, ChevronUp, Download, Plus, Trash2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { arrow } from "../../base/words.js";
import { exportBeliefs } from "../../commands/export.js";
import { importBeliefs } from "../../commands/open.js";
import { PAIR_STATES } from "../../project/distribution.js";
import { beliefKey, pairKey } from "../../project/knowledge.js";
import { disputedPairs } from "../../state/experts.js";
import { confounded, drawBelief, knowledge, removeBelief } from "../../state/knowledge.js";
import { byActiveExpert, isTableShown, names, selectBelief, selection } from "../../state/view.js";
import { Button, FileButton, IconButton } from "../../widgets/buttons.jsx";
import { Select } from "../../widgets/fields.jsx";
import { Verdict } from "../shared/Verdict.jsx";
import { Holder } from "./badges.jsx";
import { ProbabilityInput } from "./ProbabilityInput.jsx";
import { judgementOf } from "./verdicts.js";

export function BeliefTable() {
  const { beliefs, tiers } = knowledge.value;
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
          Table of beliefs <small class="count">{beliefs.length}</small>
        </button>
        <span class="spacer" />
        <FileButton look="quiet" icon={Upload} label="Import beliefs" onFiles={importBeliefs} />
        <Button
          look="quiet"
          icon={Download}
          disabled={beliefs.length + confounded.value.length + tiers.flat().length === 0}
          onClick={exportBeliefs}
        >
          Export beliefs
        </Button>
      </header>
      {isShown && (
        <div class="drawer-body">
          <table class="table">
            <thead>
              <tr>
                <th>From → to</th>
                <th>Expert</th>
                <th>Verdict</th>
                <th class="numeric">Forward</th>
                <th class="numeric">Reverse</th>
                <th class="numeric">No link</th>
                <th>
                  <span class="visually-hidden">Remove</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {beliefs.map((belief) => (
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
  return (
    <tr aria-current={selected?.kind === "pair" && beliefKey(byActiveExpert(selected)) === beliefKey(belief)}>
      <th scope="row">
        <button type="button" class="link" onClick={() => selectBelief(belief)}>
          {arrow(belief)}
        </button>
      </th>
      <td>
        <Holder belief={belief} /> {disputedPairs.value.has(pairKey(belief)) && <small>≠ disputed</small>}
      </td>
      <td title={judged?.reason}>{judged && <Verdict verdict={judged.verdict} />}</td>
      {PAIR_STATES.map((state) => (
        <td key={state} class="numeric">
          <ProbabilityInput belief={belief} state={state} />
        </td>
      ))}
      <td class="narrow">
        <IconButton icon={Trash2} label={`Remove ${arrow(belief)}`} onClick={() => removeBelief(belief)} />
      </td>
    </tr>
  );
}

function NewBelief() {
  const [{ from, to }, setArc] = useState({ from: "", to: "" });
  const choices = [{ name: "", label: "Choose…" }, ...names.value.map((name) => ({ name, label: name }))];
  const isReady = from !== to && names.value.includes(from) && names.value.includes(to);
  return (
    <div class="toolbar new-belief">
      <Select label="Cause" value={from} choices={choices} onChange={(name) => setArc({ from: name, to })} />
      probably causes
      <Select label="Effect" value={to} choices={choices} onChange={(name) => setArc({ from, to: name })} />
      <Button icon={Plus} disabled={!isReady} onClick={() => drawBelief({ from, to })}>
        Add belief
      </Button>
    </div>
  );
}
