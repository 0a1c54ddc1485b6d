/** @import { ReplaySearch } from "../../../state/replay.js" */
import { computed } from "@preact/signals";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, FastForward, Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { counted, decimal } from "../../../base/words.js";
import { drawing } from "../../../state/challenge.js";
import { knowledge } from "../../../state/knowledge.js";
import {
  followSearch,
  isPlaying,
  isReplayAtEnd,
  lastStep,
  nextChange,
  play,
  replayAlpha,
  replaySearch,
  runSearch,
  seek,
  setAlpha,
  shownStep,
  skipToEnd,
  speed,
  startsFromDrawing,
  steps,
  testSteps,
  tracing,
} from "../../../state/replay.js";
import { Button, IconButton } from "../../../widgets/buttons.jsx";
import { Checkbox, Field, NumberInput, Segmented } from "../../../widgets/fields.jsx";
import { ProgressBar, Section } from "../../../widgets/panels.jsx";
import { ClimbBoard, ClimbDetails } from "./ClimbReplay.jsx";
import { linkCurve, StepCurve, scoreCurve } from "./StepCurve.jsx";
import { narrateTest, TestBoard, TestDetails } from "./TestReplay.jsx";
import { narrate } from "./words.js";

/** @type {{ name: ReplaySearch, label: string, idea: string }[]} */
const SEARCHES = [
  { name: "hc", label: "Hill climbing", idea: "Takes the best move until none raises the score." },
  { name: "tabu", label: "Tabu", idea: "Goes on past a peak, even downhill, and may not undo its recent moves." },
  { name: "is-hc", label: "IS-HC", idea: "At each peak, redraws the believed pairs at random and climbs again." },
  { name: "pc", label: "PC", idea: "Uses no score. Removes a link when a test finds its pair independent." },
];

const SPEEDS = [0.5, 1, 4, 16].map((times) => ({ name: `${times}`, label: `${times}×` }));

const curve = computed(() => {
  if (testSteps.value.length > 0) return linkCurve(testSteps.value);
  return steps.value.length > 0 ? scoreCurve(steps.value) : undefined;
});

export function ReplayView() {
  useEffect(followSearch, []);
  const [step, next] = steps.value.slice(shownStep.value);
  const test = testSteps.value.at(shownStep.value);
  const words = test ? narrateTest(test) : step && narrate(step, next);
  return (
    <>
      <div class="stage watch">
        {words ? <Caption {...words} /> : <Waiting />}
        {replaySearch.value === "pc" ? <TestBoard step={test} /> : <ClimbBoard step={step} />}
        <Transport />
      </div>
      <aside class="inspector watch" aria-label="Inspector">
        <SearchChoice />
        {step && <ClimbDetails step={step} isScored={next?.kind !== "repair"} />}
        {test && <TestDetails step={test} />}
      </aside>
    </>
  );
}

/** @param {{ deed: string, outcome: string }} props */
function Caption({ deed, outcome }) {
  return (
    <p class="caption" aria-live={isPlaying.value ? "off" : "polite"}>
      <strong>{deed}</strong> {outcome} {isReplayAtEnd.value && <b>This is the learned graph.</b>}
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
      {curve.value && <StepCurve curve={curve.value} at={at} onSeek={seek} />}
      <div class="toolbar">
        <IconButton icon={ChevronFirst} label="First step" disabled={at === 0} onClick={() => seek(0)} />
        <IconButton icon={ChevronLeft} label="Step back" disabled={at === 0} onClick={() => seek(at - 1)} />
        <Button look="primary" icon={isPlaying.value ? Pause : Play} onClick={isPlaying.value ? () => seek(at) : play}>
          {isPlaying.value ? "Pause" : "Play"}
        </Button>
        <IconButton icon={ChevronRight} label="Step on" disabled={at === last} onClick={() => seek(at + 1)} />
        <IconButton icon={ChevronLast} label="Last step" disabled={at === last} onClick={skipToEnd} />
        {replaySearch.value === "pc" && (
          <Button
            icon={FastForward}
            look="quiet"
            title="Skip the tests that remove nothing"
            disabled={at === last}
            onClick={() => seek(nextChange.value)}
          >
            {testSteps.value[nextChange.value]?.kind === "test" ? "Next removal" : "Next change"}
          </Button>
        )}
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
      {search === "pc" && (
        <Field label="Level α">
          <NumberInput value={replayAlpha.value} min={0.000001} max={0.5} onCommit={setAlpha} />
        </Field>
      )}
      {search !== "pc" && drawing.value.length > 0 && (
        <Checkbox
          label={`Start from my graph (${counted(drawing.value.length, "arc")})`}
          checked={startsFromDrawing.value}
          onChange={(checked) => (startsFromDrawing.value = checked)}
        />
      )}
    </Section>
  );
}
