/** @import { Effect, EffectSplit } from "../../engine/protocol" */
import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { figureWriter, intervalOf, scaleOf } from "../../base/effectWords.js";
import { arrow, estimate } from "../../base/words.js";
import { EffectChart } from "../../charts/EffectChart.jsx";
import { believeDirection, draft, estimating, question } from "../../state/effects.js";
import { learning } from "../../state/learning.js";
import { inform, report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";
import { effectNotes } from "../shared/notes.js";
import { ChartButtons } from "../shared/PictureButtons.jsx";
import { Adjustment } from "./Adjustment.jsx";
import { Status } from "./Status.jsx";

const CHART_WIDTH = 400;

export function Answer() {
  const effect = estimating.reply.value?.found;
  const isWaiting = !effect && Boolean(learning.progress.value ?? estimating.job.progress.value);
  return (
    <aside class="inspector" aria-label="Answer">
      {question.value ? <Status inquiry={estimating} /> : <Welcome />}
      {question.value && isWaiting && <p class="awaited hint">Working out the answer…</p>}
      <div aria-live="polite">{effect && <Sentence effect={effect} />}</div>
      {effect && intervalOf(effect) && <Charts effect={effect} />}
      {effect && <Adjustment effect={effect} />}
    </aside>
  );
}

function Welcome() {
  const cause = draft.value?.cause;
  return (
    <div class="welcome" role="status">
      <p>
        <strong>{cause ? `What might ${cause} change?` : "How much does one thing change another?"}</strong>
      </p>
      <p>{cause ? "Now choose the outcome." : "Choose the cause on the canvas, and then the outcome."}</p>
    </div>
  );
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    inform("The sentence is copied.");
  } catch (error) {
    report(error, "Nothing was copied, so select the sentence instead. ");
  }
}

/** @param {{ effect: Effect }} props */
function Sentence({ effect }) {
  const { text, cautions, split, assumption } = effect;
  return (
    <section class="section effect-words">
      <header>
        <h2>Answer</h2>
        <Button look="quiet" icon={Copy} title="Copy the sentence" onClick={() => copy(text)}>
          Copy
        </Button>
      </header>
      <p class="effect-sentence">{text}</p>
      {split && <Split split={split} scale={scaleOf(effect)} />}
      {cautions
        .filter(({ text }) => text !== split?.text)
        .map(({ text }) => (
          <p key={text} class="callout warn">
            {text}
          </p>
        ))}
      <p class="hint">{assumption}</p>
    </section>
  );
}

/** @param {{ split: EffectSplit, scale: number }} props */
function Split({ split: { sides }, scale }) {
  const figuresOf = figureWriter(sides, scale);
  return (
    <div class="callout warn effect-split">
      <p>The answer turns on a direction that is not known.</p>
      <ul aria-label="The answer in each direction">
        {sides.map((side) => {
          const [figure, range] = figuresOf(side);
          const { from, to } = side;
          return (
            <li key={from}>
              <p>
                If {arrow(side)} <small>{estimate(side.probability)} likely</small>
                <br />
                <strong>
                  {figure}
                  {scale > 1 && " points"}
                </strong>{" "}
                <small>{range}</small>
              </p>
              <Button
                title={`State the belief that rules out ${arrow({ from: to, to: from })}`}
                onClick={() => believeDirection({ from, to })}
              >
                It runs this way
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** @param {{ effect: Effect }} props */
function Charts({ effect }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  return (
    <section class="section effect-charts">
      <EffectChart effect={effect} width={CHART_WIDTH} svgRef={svg} />
      <div class="toolbar">
        <p class="hint spacer">The plain difference adjusts for nothing.</p>
        <ChartButtons name="effect" svg={svg} notes={effectNotes(effect)} />
      </div>
    </section>
  );
}
