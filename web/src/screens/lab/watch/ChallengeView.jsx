/** @import { Arc } from "../../../engine/protocol" */
import { batch, computed } from "@preact/signals";
import { ArrowLeftRight, Eraser, Play, Trash2, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { decimal } from "../../../base/words.js";
import { pairKey } from "../../../project/knowledge.js";
import {
  clearDrawing,
  climbing,
  climbResult,
  drawArc,
  drawing,
  eraseArc,
  family,
  followDrawing,
  lead,
  scoredDrawing,
} from "../../../state/challenge.js";
import { labView } from "../../../state/lab.js";
import { notice } from "../../../state/notices.js";
import { isPlaying, replayStep, startsFromDrawing } from "../../../state/replay.js";
import { deselect, selection, selectNode, selectPair } from "../../../state/view.js";
import { Button, IconButton } from "../../../widgets/buttons.jsx";
import { ProgressBar, Section } from "../../../widgets/panels.jsx";
import { Audit } from "../../shared/Audit.jsx";
import { refusedEdge } from "../../shared/edges.js";
import { timedArrow } from "../../shared/later.js";
import { Board, plainEdge } from "./Board.jsx";
import { FamilyTable } from "./FamilyTable.jsx";
import { Change, ScoreTerms } from "./ScoreTerms.jsx";
import { points, trend } from "./words.js";

const drawn = computed(() => (scoredDrawing.value?.arcs ?? []).map((arc) => ({ ...plainEdge(arc), editable: true })));
const refused = computed(() => notice.value?.arcs ?? []);

const edges = computed(() => {
  const present = new Set(drawn.value.map(timedArrow));
  return [...drawn.value, ...refused.value.filter((arc) => !present.has(timedArrow(arc))).map(refusedEdge)];
});

const invalidEdges = computed(() => {
  const atFault = new Set(refused.value.map(timedArrow));
  return new Set(edges.value.filter((edge) => atFault.has(timedArrow(edge))).map(({ id }) => id));
});

/** @param {string} id */
const arcOf = (id) => drawn.value.find((edge) => edge.id === id);

const searchFromDrawing = () =>
  batch(() => {
    startsFromDrawing.value = true;
    replayStep.value = 0;
    isPlaying.value = true;
    labView.value = "replay";
  });

export function ChallengeView() {
  useEffect(followDrawing, []);
  const it = selection.value;
  const node = it?.kind === "node" ? it : null;
  const arc = it?.kind === "pair" ? drawn.value.find((edge) => pairKey(edge) === pairKey(it)) : undefined;
  const progress = climbing.progress.value;
  return (
    <>
      <div class="stage watch">
        <div class="caption">
          {progress ? <ProgressBar progress={progress} onStop={() => climbing.stop()} /> : <Standing />}
        </div>
        <Board
          label="Your graph"
          edges={edges.value}
          invalidEdges={invalidEdges.value}
          selection={arc ? { kind: "edge", id: arc.id } : node}
          onSelect={(chosen) => {
            const edge = chosen?.kind === "edge" && arcOf(chosen.id);
            if (edge) selectPair(edge);
            else if (chosen?.kind === "node") selectNode(chosen.name);
            else deselect();
          }}
          onConnect={(from, to) => drawArc({ from, to })}
          onReconnect={(id, from, to) => drawArc({ from, to }, arcOf(id))}
          onDelete={(id) => {
            const edge = arcOf(id);
            if (edge) eraseArc(edge);
          }}
        />
        <Scoreboard />
      </div>
      <aside class="inspector watch" aria-label="Inspector">
        {node && (
          <Section
            title={`${family.value?.parts ? "Score" : "Counts"} of ${node.name}`}
            tools={<IconButton icon={X} label="Close" onClick={deselect} />}
          >
            {family.value && <FamilyTable family={family.value} />}
          </Section>
        )}
        {arc && <ArcTools arc={arc} />}
        {!node && !arc && (
          <div class="welcome">
            <p>
              <strong>Drag one variable onto another</strong> to draw an arc. Click an arc to reverse or delete it, or a
              variable to see the counts behind its score.
            </p>
          </div>
        )}
        <Section title="Score (higher is better)">
          <ScoreTerms
            columns={[
              { label: "You", score: scoredDrawing.value?.score },
              { label: "Computer", score: climbResult.value?.score },
            ]}
          />
          <p class="hint">The computer uses plain hill climbing, with the same score and beliefs.</p>
        </Section>
        <Section title="Check against the data">
          <Audit arcs={drawn.value} />
        </Section>
      </aside>
    </>
  );
}

function Standing() {
  if (lead.value === undefined) return null;
  const gap = points(Math.abs(lead.value));
  const words = { up: `You lead by ${gap}`, down: `The computer leads by ${gap}`, level: "You and the computer tie" };
  return (
    <p aria-live="polite">
      <strong class={trend(lead.value)}>{words[trend(lead.value)]}</strong>
      {climbResult.value?.stopped && "It was stopped before the top of its climb."}
    </p>
  );
}

function Scoreboard() {
  const { score, before } = scoredDrawing.value ?? {};
  const theirs = climbResult.value?.score;
  return (
    <div class="scoreboard">
      <dl>
        <div>
          <dt>Your score</dt>
          <dd>{score ? decimal(score.total, 1) : "–"}</dd>
        </div>
        <div>
          <dt>Last change</dt>
          <dd>{score && before ? <Change by={score.total - before.total} /> : "–"}</dd>
        </div>
        <div>
          <dt>Computer</dt>
          <dd>{theirs ? decimal(theirs.total, 1) : "–"}</dd>
        </div>
      </dl>
      <div class="toolbar">
        <Button icon={Eraser} disabled={drawing.value.length === 0} onClick={clearDrawing}>
          Clear
        </Button>
        <Button look="primary" icon={Play} onClick={searchFromDrawing}>
          Search from my graph
        </Button>
      </div>
    </div>
  );
}

/** @param {{ arc: Arc }} props */
function ArcTools({ arc }) {
  return (
    <Section title={timedArrow(arc)} tools={<IconButton icon={X} label="Close" onClick={deselect} />}>
      <div class="toolbar">
        <Button icon={ArrowLeftRight} onClick={() => drawArc({ from: arc.to, to: arc.from })}>
          Reverse
        </Button>
        <Button icon={Trash2} onClick={() => eraseArc(arc)}>
          Delete
        </Button>
      </div>
    </Section>
  );
}
