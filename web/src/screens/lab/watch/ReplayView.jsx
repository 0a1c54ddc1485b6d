/** @import { CanvasEdge } from "../../../canvas/types.js" */
/** @import { Arc, TraceStep } from "../../../engine/protocol" */
/** @import { ReplaySearch } from "../../../state/replay.js" */
import { computed } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { arrow, counted, decimal } from "../../../base/words.js";
import { pairKey } from "../../../project/knowledge.js";
import { drawing } from "../../../state/challenge.js";
import { knowledge } from "../../../state/knowledge.js";
import {
  followSearch,
  isPlaying,
  isReplayAtEnd,
  lastStep,
  play,
  replayedArcs,
  replaySearch,
  runSearch,
  seek,
  shownStep,
  skipToEnd,
  speed,
  startsFromDrawing,
  steps,
  tracing,
} from "../../../state/replay.js";
import { Button, IconButton } from "../../../widgets/buttons.jsx";
import { Checkbox, Segmented } from "../../../widgets/fields.jsx";
import { ProgressBar, Section } from "../../../widgets/panels.jsx";
import { Board, plainEdge } from "./Board.jsx";
import { ScoreCurve } from "./ScoreCurve.jsx";
import { Change, ScoreTerms } from "./ScoreTerms.jsx";
import { moveName, narrate } from "./words.js";

/** @type {{ name: ReplaySearch, label: string, idea: string }[]} */
const SEARCHES = [
  { name: "hc", label: "Hill climbing", idea: "Takes the best move until none raises the score." },
  { name: "tabu", label: "Tabu", idea: "Goes on past a peak, even downhill, and may not undo its recent moves." },
  { name: "is-hc", label: "IS-HC", idea: "At each peak, redraws the believed pairs at random and climbs again." },
];

const SPEEDS = [0.5, 1, 4, 16].map((times) => ({ name: `${times}`, label: `${times}×` }));

/** @type {(arc: Arc, label: string, look: Partial<CanvasEdge>) => CanvasEdge} */
const litEdge = (arc, label, look) => ({ ...plainEdge(arc), label, title: `${arrow(arc)}: ${label}`, ...look });

const edges = computed(() => {
  const step = steps.value.at(shownStep.value);
  if (!step || step.kind === "start") return replayedArcs.value.map(plainEdge);
  const [added, removed] = [new Set(step.added.map(pairKey)), new Set(step.removed.map(pairKey))];
  const present = replayedArcs.value.map((arc) =>
    added.has(pairKey(arc))
      ? litEdge(arc, removed.has(pairKey(arc)) ? "reversed" : "added", { tone: "accent", weight: 1 })
      : plainEdge(arc),
  );
  // The last step shows the learned graph, with no ghost of any other arc.
  const gone = isReplayAtEnd.value ? [] : step.removed.filter((arc) => !added.has(pairKey(arc)));
  return [...present, ...gone.map((arc) => litEdge(arc, "removed", { tone: "bad", line: "dashed" }))];
});

export function ReplayView() {
  useEffect(followSearch, []);
  const [step, next] = steps.value.slice(shownStep.value);
  return (
    <>
      <div class="stage watch">
        {step ? <Caption step={step} next={next} /> : <Waiting />}
        <Board label="Replay" edges={edges.value} selection={null} onSelect={() => {}} />
        <Transport />
      </div>
      <aside class="inspector watch" aria-label="Inspector">
        <SearchChoice />
        {step && <StepDetails step={step} isScored={next?.kind !== "repair"} />}
      </aside>
    </>
  );
}

/** @param {{ step: TraceStep, next?: TraceStep }} props */
function Caption({ step, next }) {
  const { deed, outcome } = narrate(step, next);
  return (
    <p class="caption" aria-live={isPlaying.value ? "off" : "polite"}>
      <strong>{deed}</strong> {outcome} {!next && <b>This is the learned graph.</b>}
    </p>
  );
}

function Waiting() {
  const progress = tracing.progress.value;
  return (
    <div class="caption">
      {progress ? (
        <ProgressBar progress={progress} onStop={() => tracing.cancel()} />
      ) : (
        <Button onClick={runSearch}>Run the search</Button>
      )}
    </div>
  );
}

function Transport() {
  const [at, last] = [shownStep.value, lastStep.value];
  return (
    <div class="transport">
      {steps.value.length > 0 && <ScoreCurve steps={steps.value} at={at} onSeek={seek} />}
      <div class="toolbar">
        <IconButton icon={ChevronFirst} label="First step" disabled={at === 0} onClick={() => seek(0)} />
        <IconButton icon={ChevronLeft} label="Step back" disabled={at === 0} onClick={() => seek(at - 1)} />
        <Button look="primary" icon={isPlaying.value ? Pause : Play} onClick={isPlaying.value ? () => seek(at) : play}>
          {isPlaying.value ? "Pause" : "Play"}
        </Button>
        <IconButton icon={ChevronRight} label="Step on" disabled={at === last} onClick={() => seek(at + 1)} />
        <IconButton icon={ChevronLast} label="Last step" disabled={at === last} onClick={skipToEnd} />
        <span class="spacer place">
          Step {decimal(at)} of {decimal(last)}
        </span>
        <Segmented
          label="Speed"
          value={`${speed.value}`}
          choices={SPEEDS}
          onChange={(times) => (speed.value = Number(times))}
        />
      </div>
    </div>
  );
}

function SearchChoice() {
  const search = replaySearch.value;
  return (
    <Section title="Search">
      <Segmented label="Search" value={search} choices={SEARCHES} onChange={(name) => (replaySearch.value = name)} />
      <p>{SEARCHES.find(({ name }) => name === search)?.idea}</p>
      {search === "is-hc" && knowledge.value.beliefs.length === 0 && (
        <p class="callout warn">There are no beliefs to draw from. Add some on the Network tab.</p>
      )}
      {drawing.value.length > 0 && (
        <Checkbox
          label={`Start from my graph (${counted(drawing.value.length, "arc")})`}
          checked={startsFromDrawing.value}
          onChange={(checked) => (startsFromDrawing.value = checked)}
        />
      )}
    </Section>
  );
}

/** @param {{ step: TraceStep, isScored: boolean }} props */
function StepDetails({ step: { kind, score, change, move, runnersUp }, isScored }) {
  const columns = [
    { label: "This step", score: isScored && kind !== "start" ? change : undefined, isChange: true },
    { label: "Now", score: isScored ? score : undefined },
  ];
  return (
    <>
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
    </>
  );
}
