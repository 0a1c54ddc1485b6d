/** @import { Effect } from "../../engine/protocol" */
import { Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { censoringOf, intervalOf, turnsOnOrder } from "../../base/effectWords.js";
import { EffectChart } from "../../charts/EffectChart.jsx";
import { openedGraph } from "../../state/answers.js";
import { draft, estimating, question } from "../../state/effects.js";
import { learnedArcs, learning } from "../../state/learning.js";
import { inform, report } from "../../state/notices.js";
import { stepUnit } from "../../state/time.js";
import { Button } from "../../widgets/buttons.jsx";
import { Disclosure, Section } from "../../widgets/panels.jsx";
import { Censoring } from "../shared/Censoring.jsx";
import { MediationChart, Outcomes, SubgroupChart } from "../shared/effectParts.jsx";
import { whyNoPath } from "../shared/noPath.js";
import { effectNotes } from "../shared/notes.js";
import { ChartButtons } from "../shared/PictureButtons.jsx";
import { Adjustment } from "./Adjustment.jsx";
import { OrderChecklist } from "./OrderChecklist.jsx";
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
      {effect?.mediation && <Mediation effect={effect} />}
      {effect?.subgroups && <Subgroups effect={effect} />}
      {effect && intervalOf(effect) && <Charts effect={effect} />}
      {effect?.sensitivity && (
        <Section title="If a cause is hidden">
          <p class="effect-remark">{effect.sensitivity.text}</p>
        </Section>
      )}
      {effect?.order && !turnsOnOrder(effect) && (
        <Disclosure title="Say what came first">
          <OrderChecklist key={effect.text} effect={effect} />
        </Disclosure>
      )}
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
  const { text, cautions, assumption } = effect;
  const censoring = censoringOf(effect);
  const noPath = !openedGraph.value && whyNoPath(effect, learnedArcs.value);
  return (
    <section class="section effect-words">
      <header>
        <h2>Answer</h2>
        <Button
          look="quiet"
          icon={Copy}
          title="Copy the sentence"
          onClick={() => copy(censoring ? `${censoring} ${text}` : text)}
        >
          Copy
        </Button>
      </header>
      <Censoring text={censoring} />
      <p class="effect-sentence">{text}</p>
      <Outcomes effect={effect} />
      {cautions
        .filter(({ kind }) => kind !== "direction" && kind !== "censoring")
        .map(({ text }) => (
          <p key={text} class="callout warn">
            {text}
          </p>
        ))}
      {turnsOnOrder(effect) && (
        <div class="callout warn stack">
          <p>The answer turns on what came before {effect.cause}, and its interval covers that doubt.</p>
          <OrderChecklist key={text} effect={effect} />
        </div>
      )}
      {noPath && <p class="hint">{noPath}</p>}
      <p class="hint">{assumption}</p>
    </section>
  );
}

/** @param {{ effect: Effect }} props */
function Charts({ effect }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  return (
    <section class="section effect-charts">
      <EffectChart effect={effect} width={CHART_WIDTH} unit={stepUnit.value} svgRef={svg} />
      <div class="toolbar">
        <p class="hint spacer">The plain difference adjusts for nothing.</p>
        <ChartButtons name="effect" svg={svg} notes={effectNotes(effect)} />
      </div>
    </section>
  );
}

/** @param {{ effect: Effect }} props */
function Mediation({ effect }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const { mediation = "", direct } = effect;
  return (
    <section class="section effect-charts">
      <p class={direct ? "effect-remark" : "callout warn"}>{mediation}</p>
      <MediationChart effect={effect} width={CHART_WIDTH} svgRef={svg} />
      {direct && (
        <div class="toolbar">
          <span class="spacer" />
          <ChartButtons name="mediation" svg={svg} notes={[...effectNotes(effect), { text: mediation }]} />
        </div>
      )}
    </section>
  );
}

/** @param {{ effect: Effect }} props */
function Subgroups({ effect }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  return (
    <section class="section effect-charts">
      <SubgroupChart effect={effect} width={CHART_WIDTH} svgRef={svg} />
      <div class="toolbar">
        <span class="spacer" />
        <ChartButtons name="subgroups" svg={svg} notes={effectNotes(effect)} />
      </div>
    </section>
  );
}
