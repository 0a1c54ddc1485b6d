/** @import { Layer } from "../../state/view.js" */
/** @import { ComparedArc } from "../../project/truth.js" */
import { disagreements } from "../../state/experts.js";
import { confounded } from "../../state/knowledge.js";
import { result } from "../../state/learning.js";
import { drawnArcs } from "../../state/slightArcs.js";
import { truthComparison } from "../../state/truth.js";
import { VERDICTS } from "../shared/Verdict.jsx";
import { MARKS } from "./edges.js";

const ARROW = { line: "M1 5h18", heads: ["19,1.5 27,5 19,8.5"] };
const LINE = { line: "M1 5h26", heads: [] };
const BOW = { line: "M5 5.5Q14 -1 23 5.5", heads: ["1,9 3,4 6,7.5", "27,9 25,4 22,7.5"] };

/** @param {{ look: string, shape?: typeof ARROW, children: string }} props */
function Key({ look, shape = ARROW, children }) {
  return (
    <li>
      <svg class={look} viewBox="0 0 28 10" aria-hidden="true">
        <path d={shape.line} />
        {shape.heads.map((points) => (
          <polygon key={points} points={points} />
        ))}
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
        {layer !== "beliefs" && (
          <Key look="open" shape={LINE}>
            Direction open
          </Key>
        )}
        {layer !== "beliefs" && hasTossUps && <Key look="toss-up">Toss-up</Key>}
        {confounded.value.length > 0 && (
          <Key look="confounded" shape={BOW}>
            Unmeasured cause
          </Key>
        )}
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
