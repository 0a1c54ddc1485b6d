import { useEffect, useRef } from "preact/hooks";
import { selection } from "../../state/view.js";
import { BeliefTable } from "./BeliefTable.jsx";
import { Method } from "./Method.jsx";
import { NetworkCanvas } from "./NetworkCanvas.jsx";
import { NodeInspector } from "./NodeInspector.jsx";
import { PairInspector } from "./PairInspector.jsx";
import { ResultSummary } from "./ResultSummary.jsx";
import { Variables } from "./Variables.jsx";
import "./network.css";

export function NetworkScreen() {
  const selected = selection.value;
  const inspector = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (selected) inspector.current?.scrollTo(0, 0);
  }, [selected]);
  return (
    <div class="workspace">
      <aside class="sidebar" aria-label="Variables and tiers">
        <Variables />
      </aside>
      <div class="stage">
        <div class="viewport">
          <NetworkCanvas />
        </div>
        <BeliefTable />
      </div>
      <aside class="inspector" aria-label="Inspector" ref={inspector}>
        {selected?.kind === "node" && <NodeInspector name={selected.name} />}
        {selected?.kind === "pair" && <PairInspector pair={{ from: selected.from, to: selected.to }} />}
        <ResultSummary />
        <Method />
      </aside>
    </div>
  );
}
