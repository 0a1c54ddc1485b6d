/** @import { Ref } from "preact" */
/** @import { EffectSummary } from "../engine/protocol" */
/** @import { Row, Style } from "./IntervalRows.jsx" */
import { changeIn, contrastOf, intervalOf, levelOf, scaleOf } from "../base/effectWords.js";
import { frameOf, IntervalRows } from "./IntervalRows.jsx";
import { blockOf, Lines } from "./Lines.jsx";

/** @type {Style} */
const STYLE = { width: 780, fontSize: 13, widestLabel: 280, padding: 8, inset: 10 };

/**
 * The effects of at least one cause on the same outcome, each row a button.
 * @param {{ effects: EffectSummary[], onOpen: (effect: EffectSummary) => void, svgRef: Ref<SVGSVGElement> }} props
 */
export function ForestPlot({ effects, onOpen, svgRef }) {
  const [first] = effects;
  const title = `What changes ${first.outcome}`;
  /** @type {Row[]} */
  const rows = effects.map((effect) => {
    const [interval, hasCaution] = [intervalOf(effect), effect.cautions.length > 0];
    return {
      label: effect.cause,
      note: contrastOf(effect),
      interval,
      tone: hasCaution ? "warn" : "accent",
      remark: interval ? (hasCaution ? " *" : "") : "cannot be told",
      onOpen: () => onOpen(effect),
    };
  });
  const footnote = rows.some(({ interval, tone }) => interval && tone === "warn") ? " · * comes with a caution" : "";
  const frame = frameOf(rows, changeIn(first), STYLE);
  const heading = blockOf(title, STYLE.width - 2 * STYLE.inset, 18, true);
  const foot = Math.ceil(6 + heading.height);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset.
    <svg
      ref={svgRef}
      class="effect-chart"
      role="group"
      aria-label={title}
      font-size={STYLE.fontSize}
      viewBox={`0 0 ${STYLE.width} ${foot + 29 + frame.height + 6}`}
    >
      <Lines class="chart-heading" block={heading} x={STYLE.inset} top={6} />
      <text class="chart-note" x={STYLE.inset} y={foot + 15}>
        {`The whole effect of each variable, with its ${levelOf(first)}${footnote}`}
      </text>
      <IntervalRows y={foot + 29} rows={rows} scale={scaleOf(first)} frame={frame} />
    </svg>
  );
}
