/** @import { Ref } from "preact" */
/** @import { EffectSummary } from "../engine/protocol" */
/** @import { Frame, Row } from "./IntervalRows.jsx" */
import { changeIn, figureWriter, levelOf, scaleOf } from "../base/effectWords.js";
import { shorten, textWidth } from "../layout/cards.js";
import { heightOfRows, IntervalRows } from "./IntervalRows.jsx";

export const FONT_SIZE = 11.5;
const HEADING = 22;
const LABEL = { widest: 122, gap: 14 };

/** @param {Row} row */
const widthOfLabel = ({ label, note = "" }) => Math.max(textWidth(label, FONT_SIZE), textWidth(note, FONT_SIZE));

/** @type {(rows: Row[], width: number) => Frame} */
const frameOf = (rows, width) => ({
  width,
  rowHeight: rows.some(({ note }) => note) ? 34 : 22,
  labelWidth: Math.min(LABEL.widest, Math.max(...rows.map(widthOfLabel)) + LABEL.gap),
  fontSize: FONT_SIZE,
});

/** Where the rows and their axis end. @type {(rows: Row[]) => number} */
export const footOf = (rows) => HEADING + heightOfRows(rows.length, frameOf(rows, 0));

/**
 * Intervals on the scale of one effect, under a title.
 * @param {object} props
 * @param {string} props.title
 * @param {EffectSummary} props.effect
 * @param {Row[]} props.rows
 * @param {number} props.width
 * @param {number} [props.height] with the children, which are drawn below the rows
 * @param {Pick<Row, "label" | "interval">[]} [props.alsoSpoken] what the children show, for a screen reader
 * @param {Ref<SVGSVGElement>} [props.svgRef]
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function RowsChart({ title, effect, rows, width, height = footOf(rows), alsoSpoken = [], svgRef, children }) {
  const figuresOf = figureWriter(
    rows.map(({ interval }) => interval),
    scaleOf(effect),
  );
  const figures = [...rows, ...alsoSpoken].flatMap(({ label, interval }) =>
    interval ? `${label}: ${figuresOf(interval).filter(Boolean).join(", ")}` : [],
  );
  return (
    <svg
      ref={svgRef}
      class="effect-chart"
      role="img"
      aria-label={`${title}. ${changeIn(effect)}. ${figures.join(". ")}.`}
      font-size={FONT_SIZE}
      viewBox={`0 0 ${width} ${height}`}
    >
      <text class="chart-heading" y={12}>
        {shorten(title, 0.72 * width, FONT_SIZE)}
      </text>
      <text class="chart-note" x={width - 4} y={12} text-anchor="end">
        {levelOf(effect)}
      </text>
      <IntervalRows
        y={HEADING}
        rows={rows}
        scale={scaleOf(effect)}
        axis={changeIn(effect)}
        frame={frameOf(rows, width)}
      />
      {children}
    </svg>
  );
}
