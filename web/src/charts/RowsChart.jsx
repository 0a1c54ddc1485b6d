/** @import { Ref } from "preact" */
/** @import { EffectSummary } from "../engine/protocol" */
/** @import { Row } from "./IntervalRows.jsx" */
import { changeIn, figureWriter, levelOf, scaleOf } from "../base/effectWords.js";
import { textWidth } from "../layout/cards.js";
import { frameOf, IntervalRows } from "./IntervalRows.jsx";
import { blockOf, Lines } from "./Lines.jsx";

export const FONT_SIZE = 11.5;
const STYLE = { fontSize: FONT_SIZE, padding: 7, inset: 0 };
/** The most of a chart's width that labels may take. */
const LABEL_SHARE = 0.32;
const GAP = 8;

/**
 * Intervals on the scale of one effect, under a title.
 * @param {object} props
 * @param {string} props.title
 * @param {EffectSummary} props.effect
 * @param {Row[]} props.rows
 * @param {number} props.width
 * @param {number} [props.below] the height of the children, which are drawn under the rows
 * @param {Pick<Row, "label" | "interval">[]} [props.alsoSpoken] what the children show, for a screen reader
 * @param {Ref<SVGSVGElement>} [props.svgRef]
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function RowsChart({ title, effect, rows, width, below = 0, alsoSpoken = [], svgRef, children }) {
  const figuresOf = figureWriter(
    rows.map(({ interval }) => interval),
    scaleOf(effect),
  );
  const figures = [...rows, ...alsoSpoken].flatMap(({ label, interval }) =>
    interval ? `${label}: ${figuresOf(interval).filter(Boolean).join(", ")}` : [],
  );
  const heading = blockOf(title, width - textWidth(levelOf(effect), FONT_SIZE) - 2 * GAP, FONT_SIZE, true);
  const frame = frameOf(rows, changeIn(effect), { ...STYLE, width, widestLabel: LABEL_SHARE * width });
  const top = Math.ceil(heading.height + GAP);
  return (
    <svg
      ref={svgRef}
      class="effect-chart"
      role="img"
      aria-label={`${title}. ${changeIn(effect)}. ${figures.join(". ")}.`}
      font-size={FONT_SIZE}
      viewBox={`0 0 ${width} ${top + frame.height + below}`}
    >
      <Lines class="chart-heading" block={heading} />
      <text class="chart-note" x={width - 4} y={FONT_SIZE} text-anchor="end">
        {levelOf(effect)}
      </text>
      <IntervalRows y={top} rows={rows} scale={scaleOf(effect)} frame={frame} />
      {children && <g transform={`translate(0 ${top + frame.height})`}>{children}</g>}
    </svg>
  );
}
