import { useEffect, useRef } from "preact/hooks";
import { arcOf, withinStep } from "../../project/knowledge.js";
import { firstOrder } from "../../state/firstStep.js";
import { project } from "../../state/history.js";
import { remarks } from "../../state/knowledge.js";
import { selection } from "../../state/view.js";
import { BeliefSummary, Disagreements } from "./BeliefSummary.jsx";
import { BeliefTable } from "./BeliefTable.jsx";
import { Clashes } from "./Clashes.jsx";
import { DataBehind } from "./DataBehind.jsx";
import { FirstStep } from "./FirstStep.jsx";
import { Method } from "./Method.jsx";
import { NetworkCanvas } from "./NetworkCanvas.jsx";
import { NodeInspector } from "./NodeInspector.jsx";
import { PairInspector } from "./PairInspector.jsx";
import { Questions } from "./Questions.jsx";
import { ResultAudit, ResultSummary, Scores, TableNotes } from "./ResultSummary.jsx";
import { chooseSignByKey } from "./Sign.jsx";
import { chooseStrengthByKey } from "./Strengths.jsx";
import { UnmeasuredCause } from "./UnmeasuredCause.jsx";
import { Variables } from "./Variables.jsx";
import { chooseNextLag } from "./When.jsx";
import "./network.css";
import "./evidence.css";
import "./beliefs.css";

/** Outside a field, keys edit the belief about the selected pair. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const selected = selection.value;
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  if (selected?.kind !== "pair" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key.toLowerCase() === "l") chooseNextLag(selected);
  chooseStrengthByKey(selected, event.key);
  chooseSignByKey(selected, event.key);
}

export function NetworkScreen() {
  const selected = selection.value;
  const order = firstOrder.value;
  const { credit } = project.value;
  const inspector = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (selected) inspector.current?.scrollTo(0, 0);
  }, [selected]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls within
    <div class="workspace network-screen" onKeyDown={onKeyDown}>
      <aside class="sidebar" aria-label="Variables, experts and tiers">
        <Variables />
      </aside>
      <div class="stage">
        <div class="viewport">
          <NetworkCanvas />
        </div>
        <BeliefTable />
      </div>
      <aside class="inspector" aria-label="Inspector" tabIndex={-1} ref={inspector}>
        {selected?.kind === "node" && <NodeInspector name={selected.name} />}
        {selected?.kind === "pair" && (
          <PairInspector pair={arcOf(selected)} isFolded={selected.isFolded} viewed={selected.viewed} />
        )}
        {selected?.kind === "pair" && <DataBehind pair={selected} />}
        {selected?.kind === "pair" && <UnmeasuredCause pair={withinStep(selected)} />}
        <Clashes />
        {!selected && order && <FirstStep order={order} onLeave={() => inspector.current?.focus()} />}
        {!selected && !order && (
          <div class="welcome">
            <p>
              <strong>Drag one variable onto another</strong> to say that it probably causes it.
            </p>
            {credit && <p>Drop a CSV here to use your own data.</p>}
          </div>
        )}
        <ResultSummary />
        <Questions />
        <BeliefSummary />
        <Disagreements />
        <TableNotes />
        <ResultAudit />
        <Scores />
        <Method />
        {credit && <p class="section hint">{credit}</p>}
        <Remarks />
      </aside>
    </div>
  );
}

/** Pinned to the foot of the inspector, where they hide no card and shift no control that is being dragged. */
function Remarks() {
  return (
    <div class="remarks stack">
      {remarks.value.slice(0, 2).map(({ text }) => (
        <p key={text} class="callout warn" role="status">
          {text}
        </p>
      ))}
    </div>
  );
}
