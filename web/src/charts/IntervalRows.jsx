/** @import { Interval } from "../engine/protocol" */
/** @import { Block } from "./Lines.jsx" */
/** @import { Size } from "./plots.js" */
import { axisX, dot, gridX, plot, ruleX, ruleY } from "@observablehq/plot";
import { figureWriter } from "../base/effectWords.js";
import { textWidth } from "../layout/cards.js";
import { GRID, spacedTickText } from "./axes.js";
import { BOLDER, blockOf, Lines } from "./Lines.jsx";
import { Marks } from "./Marks.jsx";
import "./effectChart.css";

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} [note] under the label
 * @property {Interval} [interval]
 * @property {"accent" | "muted" | "warn"} tone
 * @property {string} [remark] after the figures, or in their place
 * @property {() => void} [onOpen]
 *
 * @typedef {object} Style
 * @property {number} width
 * @property {number} fontSize
 * @property {number} widestLabel beyond which a label takes another line
 * @property {number} padding of a row, above and below its text together
 * @property {number} inset of the labels
 *
 * @typedef {ReturnType<typeof frameOf>} Frame
 * @typedef {{ rows: Row[], scale: number, frame: Frame }} Rows
 */

const TICKS_HEIGHT = 21;
const GAP = 8;

/**
 * The room that rows need, with every label and the axis's title whole.
 * @param {Row[]} rows
 * @param {string} axis
 * @param {Style} style
 */
export function frameOf(rows, axis, style) {
  const { width, fontSize, widestLabel, padding, inset } = style;
  const labels = rows.map(({ label, note = "" }) => [label, note].map((text) => blockOf(text, widestLabel, fontSize)));
  const rowHeight = padding + Math.ceil(Math.max(...labels.map(([label, note]) => label.height + note.height)));
  const labelWidth = inset + GAP + Math.max(...labels.flat().map(({ width }) => width));
  const title = blockOf(axis, width, fontSize);
  const plotHeight = rows.length * rowHeight + TICKS_HEIGHT;
  return { ...style, labels, rowHeight, labelWidth, title, plotHeight, height: Math.ceil(plotHeight + title.height) };
}

/** Estimates with their intervals on one axis, each between its name and its figures. @param {Rows & { y: number }} props */
export function IntervalRows({ y, ...chart }) {
  const { rows, scale, frame } = chart;
  const figuresOf = figureWriter(
    rows.map(({ interval }) => interval),
    scale,
  );
  const figures = rows.map(({ interval, remark = "" }) => {
    const [estimate, range] = interval ? figuresOf(interval) : ["", ""];
    return [estimate, range + remark];
  });
  const widest = (/** @type {number} */ column) =>
    Math.max(...figures.map((row) => textWidth(row[column], frame.fontSize)));
  const rangeX = frame.width - widest(1) - GAP / 2;
  const figureWidth = frame.width - rangeX + BOLDER * widest(0) + 2 * GAP;
  return (
    <g transform={`translate(0 ${y})`}>
      <Marks draw={intervals} of={{ ...chart, figureWidth }} width={frame.width} height={frame.plotHeight} />
      {rows.map((row, i) => (
        <RowText
          key={row.label}
          blocks={frame.labels[i]}
          figures={figures[i]}
          rangeX={rangeX}
          frame={frame}
          y={i * frame.rowHeight}
          onOpen={row.onOpen}
        />
      ))}
      <Lines class="chart-note" block={frame.title} x={frame.width / 2} top={frame.plotHeight} text-anchor="middle" />
    </g>
  );
}

/** @param {{ blocks: Block[], figures: string[], rangeX: number, frame: Frame, y: number, onOpen?: () => void }} props */
function RowText({ blocks: [label, note], figures: [estimate, range], rangeX, frame, y, onOpen }) {
  const { width, rowHeight, fontSize, inset } = frame;
  const [middle, top] = [rowHeight / 2 + 0.35 * fontSize, (rowHeight - label.height - note.height) / 2];
  const asButton = onOpen && {
    role: /** @type {const} */ ("button"),
    tabindex: 0,
    onClick: onOpen,
    onKeyDown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onOpen();
    },
  };
  return (
    <g class="interval-row" transform={`translate(0 ${y})`} {...asButton}>
      {onOpen && <rect width={width} height={rowHeight} rx={6} />}
      <Lines block={label} x={inset} top={top} />
      <Lines class="chart-note" block={note} x={inset} top={top + label.height} />
      <text class="chart-estimate" x={rangeX - GAP} y={middle} text-anchor="end">
        {estimate}
      </text>
      <text class="chart-note" x={rangeX} y={middle}>
        {range}
      </text>
    </g>
  );
}

/** @type {(chart: Rows & { figureWidth: number }, size: Size) => Element} */
function intervals({ rows, scale, frame, figureWidth }, size) {
  const drawn = rows.flatMap(({ interval, tone }, y) => (interval ? { ...interval, y, colour: `var(--${tone})` } : []));
  const isAllZero = drawn.every(({ low, high }) => low === 0 && high === 0);
  const span = size.width - frame.labelWidth - figureWidth - 2 * GAP;
  const ticks = Math.max(2, Math.round(span / 64));
  const tickFormat = spacedTickText(span, frame.fontSize);
  return plot({
    ...size,
    marginTop: 0,
    marginBottom: TICKS_HEIGHT,
    marginLeft: frame.labelWidth,
    marginRight: figureWidth,
    x: { transform: (value) => scale * value, nice: ticks, inset: GAP, domain: isAllZero ? [-1, 1] : undefined },
    y: { type: "linear", domain: [rows.length - 0.5, -0.5], axis: null },
    color: { type: "identity" },
    marks: [
      gridX({ ...GRID, ticks }),
      axisX({ ticks, tickSize: 0, tickPadding: 5, label: null, tickFormat, fill: "var(--muted)" }),
      ruleX([0], { stroke: "var(--muted)" }),
      ruleY(drawn, { y: "y", x1: "low", x2: "high", stroke: "colour", strokeWidth: 2, strokeLinecap: "round" }),
      dot(drawn, { y: "y", x: "estimate", fill: "colour", r: 4 }),
    ],
  });
}
