import { useRef } from "preact/hooks";
import { censoringOf } from "../../base/effectWords.js";
import { ForestPlot } from "../../charts/ForestPlot.jsx";
import { ask, ranking, target } from "../../state/effects.js";
import { Censoring } from "../shared/Censoring.jsx";
import { causesNotes } from "../shared/notes.js";
import { ChartButtons } from "../shared/PictureButtons.jsx";
import { Status } from "./Status.jsx";

export function CausesView() {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  if (!target.value) return <p class="empty-state">Choose an outcome to see what changes it most.</p>;
  const { outcome, state } = target.value;
  const causes = ranking.reply.value?.found;
  const censoring = causes?.effects.map(censoringOf).find(Boolean);
  return (
    <div class="causes-view">
      <Status inquiry={ranking} />
      <Censoring text={censoring} />
      {causes?.effects.length === 0 && !causes.stopped && (
        <p class="empty-state">No variable can come before {outcome}.</p>
      )}
      {causes && causes.effects.length > 0 && (
        <div class="causes-sheet floating">
          <ForestPlot effects={causes.effects} svgRef={svg} onOpen={({ cause }) => ask({ cause, outcome, state })} />
          <p class="hint">{causes.assumption}</p>
          <div class="toolbar">
            <p class="hint spacer">Choose a row to open its question.</p>
            <ChartButtons name="causes" svg={svg} notes={causesNotes(causes)} />
          </div>
        </div>
      )}
    </div>
  );
}
