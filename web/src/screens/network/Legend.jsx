/** @import { Layer } from "../../state/view.js" */
/** @import { ComparedArc } from "../../project/truth.js" */
import { disagreements } from "../../state/experts.js";
import { result } from "../../state/learning.js";
import { drawnArcs } from "../../state/slightArcs.js";
import { truthComparison } from "../../state/truth.js";
import { VERDICTS } from "../shared/Verdict.jsx";
import { MARKS } from "./edges.js";

/** @param {{ look: string, children: string }} props */
function Key({ look, children }) {
  return (
    <li>
      <svg class={look} viewBox="0 0 28 10" aria-hidden="true">
        <path d="M1 5h18" />
        <polygon points="19,1.5 27,5 19,8.5" />
      </svg>
      {children}
    </li>
  );
}

/** @param {{ layer: Layer }} props */
export function Legend({ layer }) {
  if (layer === "truth" && truthComparison.value) return <Tally arcs={truthComparison.value} />;
  const hasTossUps = drawnArcs.value.some(({ source }) => source === "toss-up");
  const marks = [
    ...(result.value?.beliefs?.length ? Object.values(VERDICTS) : []),
    ...(disagreements.value.length > 0 ? [{ mark: "≠", label: "Disputed" }] : []),
  ];
  return (
    <div class="legend">
      <ul aria-label="Key to lines">
        {layer !== "learned" && <Key look="believed">Belief</Key>}
        {layer !== "beliefs" && <Key look="found">Found (wider is surer)</Key>}
        {layer !== "beliefs" && <Key look="open">Direction open</Key>}
        {layer !== "beliefs" && hasTossUps && <Key look="toss-up">Toss-up</Key>}
      </ul>
      {layer !== "learned" && marks.length > 0 && (
        <ul aria-label="Key to marks">
          {marks.map(({ mark, label }) => (
            <li key={mark}>
              <b>{mark}</b> {label}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** @param {{ arcs: ComparedArc[] }} props */
function Tally({ arcs }) {
  return (
    <div class="legend">
      <ul aria-label="Against the truth">
        {Object.entries(MARKS).map(([name, { tone }]) => (
          <li key={name}>
            <b style={{ color: `var(--${tone})` }}>{arcs.filter(({ mark }) => mark === name).length}</b> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
