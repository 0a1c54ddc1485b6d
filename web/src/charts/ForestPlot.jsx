/** @import { Ref } from "preact" */
/** @import { EffectSummary } from "../engine/protocol" */
/** @import { Frame, Row } from "./IntervalRows.jsx" */
import { changeIn, contrastOf, intervalOf, levelOf, scaleOf } from "../base/effectWords.js";
import { shorten } from "../layout/cards.js";
import { heightOfRows, IntervalRows } from "./IntervalRows.jsx";

/** @type {Frame} */
const FRAME = { width: 780, rowHeight: 40, labelWidth: 200, fontSize: 13 };
const HEADING = 58;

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
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset.
    <svg
      ref={svgRef}
      class="effect-chart"
      role="group"
      aria-label={title}
      font-size={FRAME.fontSize}
      viewBox={`0 0 ${FRAME.width} ${HEADING + heightOfRows(rows.length, FRAME) + 6}`}
    >
      <text class="chart-heading" x={10} y={24} font-size={18}>
        {shorten(title, FRAME.width - 40, 18)}
      </text>
      <text class="chart-note" x={10} y={44}>
        {`The whole effect of each variable, with its ${levelOf(first)}${footnote}`}
      </text>
      <IntervalRows y={HEADING} rows={rows} scale={scaleOf(first)} axis={changeIn(first)} frame={FRAME} />
    </svg>
  );
}
