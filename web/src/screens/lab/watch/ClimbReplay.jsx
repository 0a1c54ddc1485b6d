// The parts of a replay that show hill climbing and its kin.
/** @import { CanvasEdge } from "../../../canvas/types.js" */
/** @import { ClimbStep } from "../../../project/searchLog.js" */
import { counted, percent } from "../../../base/words.js";
import { pairKey } from "../../../project/knowledge.js";
import { knowledge } from "../../../state/knowledge.js";
import { isReplayAtEnd, replayedArcs } from "../../../state/replay.js";
import { Section } from "../../../widgets/panels.jsx";
import { Board, litEdge, plainEdge } from "./Board.jsx";
import { Change, ScoreTerms } from "./ScoreTerms.jsx";
import { moveName } from "./words.js";

const STATES = /** @type {const} */ ([
  ["forward", "→"],
  ["reverse", "←"],
  ["none", "None"],
]);

/** @param {{ step?: ClimbStep }} props */
export const ClimbBoard = ({ step }) => (
  <Board label="Replay" edges={edgesAt(step)} selection={null} onSelect={() => {}} />
);

/** @type {(step?: ClimbStep) => CanvasEdge[]} */
function edgesAt(step) {
  if (!step || step.kind === "start") return replayedArcs.value.map(plainEdge);
  const [added, removed] = [new Set(step.added.map(pairKey)), new Set(step.removed.map(pairKey))];
  const present = replayedArcs.value.map((arc) =>
    added.has(pairKey(arc))
      ? litEdge(plainEdge(arc), removed.has(pairKey(arc)) ? "reversed" : "added")
      : plainEdge(arc),
  );
  // The last step shows the learned graph, with no ghost of any other arc.
  const gone = isReplayAtEnd.value ? [] : step.removed.filter((arc) => !added.has(pairKey(arc)));
  return [...present, ...gone.map((arc) => litEdge(plainEdge(arc), "removed"))];
}

/** @param {{ step: ClimbStep, isScored: boolean }} props */
export function ClimbDetails({ step: { kind, score, change, move, runnersUp, ties }, isScored }) {
  const columns = [
    { label: "This step", score: isScored && kind !== "start" ? change : undefined, isChange: true },
    { label: "Now", score: isScored ? score : undefined },
  ];
  return (
    <>
      {kind === "draw" && <DrawnBeliefs />}
      <Section title="Score (higher is better)">
        <ScoreTerms columns={columns} />
      </Section>
      {move && (
        <Section title="The move and its runners-up">
          <ol class="moves" aria-label="Moves">
            {[move, ...runnersUp].map((it) => (
              <li key={moveName(it)} aria-current={it === move}>
                <span>{moveName(it)}</span>
                <Change by={it.change.total} />
              </li>
            ))}
          </ol>
        </Section>
      )}
      {ties && kind !== "ties" && (
        <Section title="Folded away">
          <p class="hint">
            Next the search tries {counted(ties, "tie")}: it turns arcs round at no cost, finds no way up, and turns
            them back.
          </p>
        </Section>
      )}
    </>
  );
}

/** Each belief's chances, with the state that its pair has after the draw. */
function DrawnBeliefs() {
  const { beliefs } = knowledge.value;
  const direct = beliefs.filter(({ kind }) => kind !== "path");
  const arcs = new Map(replayedArcs.value.map((arc) => [pairKey(arc), arc]));
  return (
    <Section title="The beliefs, and what was drawn">
      <div class="counts">
        <table class="table" aria-label="Beliefs drawn from">
          <thead>
            <tr>
              <td />
              {STATES.map(([state, label]) => (
                <th key={state} class="numeric">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {direct.map((belief, i) => {
              const arc = arcs.get(pairKey(belief));
              const drawn = !arc ? "none" : arc.from === belief.from ? "forward" : "reverse";
              return (
                <tr key={i}>
                  <th scope="row" class="believed" title={belief.expert}>
                    {belief.from}, {belief.to}
                  </th>
                  {STATES.map(([state]) => (
                    <td key={state} class="numeric" aria-current={state === drawn}>
                      {percent(belief[state])}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {new Set(direct.map(pairKey)).size < direct.length && (
        <p class="hint">Where several experts speak of a pair, one is picked at random.</p>
      )}
      {direct.length < beliefs.length && (
        <p class="hint">The draw also takes in {counted(beliefs.length - direct.length, "belief")} about paths.</p>
      )}
    </Section>
  );
}
