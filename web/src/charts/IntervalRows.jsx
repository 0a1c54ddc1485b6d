/** @import { Interval } from "../engine/protocol" */
/** @import { Size } from "./plots.js" */
import { axisX, dot, gridX, plot, ruleX, ruleY } from "@observablehq/plot";
import { figureWriter } from "../base/effectWords.js";
import { shorten, textWidth } from "../layout/cards.js";
import { GRID, tickText } from "./axes.js";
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
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} rowHeight
 * @property {number} labelWidth
 * @property {number} fontSize
 *
 * @typedef {{ rows: Row[], scale: number, axis: string, frame: Frame }} Rows
 */

const AXIS_HEIGHT = 36;
const GAP = 8;
/** How much wider bold text may be than textWidth says. */
const BOLDER = 1.15;

/** @type {(count: number, frame: Frame) => number} */
export const heightOfRows = (count, { rowHeight }) => count * rowHeight + AXIS_HEIGHT;

/** Estimates with their intervals on one axis, each between its name and its figures. @param {Rows & { y: number }} props */
export function IntervalRows({ y, ...chart }) {
  const { rows, scale, axis, frame } = chart;
  const height = heightOfRows(rows.length, frame);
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
      <Marks draw={intervals} of={{ ...chart, figureWidth }} width={frame.width} height={height} />
      {rows.map((row, i) => (
        <RowText key={row.label} row={row} figures={figures[i]} rangeX={rangeX} frame={frame} y={i * frame.rowHeight} />
      ))}
      <text class="chart-note" x={frame.width / 2} y={height - 4} text-anchor="middle">
        {shorten(axis, frame.width, frame.fontSize)}
      </text>
    </g>
  );
}

/** @param {{ row: Row, figures: string[], rangeX: number, frame: Frame, y: number }} props */
function RowText({ row, figures: [estimate, range], rangeX, frame: { width, rowHeight, labelWidth, fontSize }, y }) {
  const { label, note, onOpen } = row;
  const [middle, inset] = [rowHeight / 2 + 0.35 * fontSize, onOpen ? 10 : 0];
  const fitted = (/** @type {string} */ text) => shorten(text, labelWidth - inset - 6, fontSize);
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
      <text x={inset} y={note ? middle - 7 : middle}>
        {fitted(label)}
      </text>
      {note && (
        <text class="chart-note" x={inset} y={middle + 8}>
          {fitted(note)}
        </text>
      )}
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
  const span = size.width - frame.labelWidth - figureWidth - 2 * GAP;
  const ticks = Math.max(2, Math.round(span / 64));
  /** Where many labels would touch, every other one is left out. @type {(tick: number, i: number, all?: number[]) => string} */
  const tickFormat = (tick, i, all = []) => {
    const fit = all.every((it) => textWidth(tickText(it), frame.fontSize) + GAP / 2 < span / (all.length - 1));
    return fit || all.length <= 3 || (i - all.indexOf(0)) % 2 === 0 ? tickText(tick) : "";
  };
  return plot({
    ...size,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: frame.labelWidth,
    marginRight: figureWidth,
    x: { transform: (value) => scale * value, nice: ticks, inset: GAP },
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
