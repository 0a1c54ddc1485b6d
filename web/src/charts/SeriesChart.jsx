/** @import { Arc, ArcPlot, PlotSeries } from "../engine/protocol" */
/** @import { Size } from "./plots.js" */
import { axisX, axisY, dot, gridY, line, plot } from "@observablehq/plot";
import { useMemo } from "preact/hooks";
import { shorten } from "../layout/cards.js";
import { GRID, tickText } from "./axes.js";
import { Marks } from "./Marks.jsx";
import "./arcChart.css";

/** @typedef {PlotSeries & { name: string, stroke: string, lastStep: number, axis?: string }} Strip */

const [WIDTH, STRIP, FOOT, FONT_SIZE] = [284, 62, 28, 11];

/** An arc's two ends through time, one above the other. The cause is moved on by the lag. @param {{ plotted: ArcPlot & Arc, unit: string }} props */
export function SeriesChart({ plotted, unit }) {
  const strips = useMemo(() => stripsOf(plotted, unit), [plotted, unit]);
  return (
    <svg
      class="arc-chart"
      role="img"
      aria-label={`${plotted.from} and ${plotted.to}, ${unit} by ${unit}`}
      viewBox={`0 0 ${WIDTH} ${2 * STRIP + FOOT}`}
    >
      {strips.map((strip, i) => (
        <g key={strip.name} transform={`translate(0 ${i * STRIP})`}>
          <text y={10} font-weight={600} style={{ fill: strip.stroke }}>
            {shorten(strip.name, WIDTH, FONT_SIZE)}
          </text>
          <Marks draw={overTime} of={strip} width={WIDTH} height={STRIP + (strip.axis ? FOOT : 0)} />
        </g>
      ))}
    </svg>
  );
}

/** @type {(plotted: ArcPlot & Arc, unit: string) => Strip[]} */
function stripsOf({ series = [], from, to, lag = 0 }, unit) {
  const [cause, effect] = series;
  const moved = cause.points.map(({ x, y }) => ({ x: x + lag, y }));
  const lastStep = Math.max(2, ...[...moved, ...effect.points].map(({ x }) => x));
  return [
    { ...cause, points: moved, name: from, stroke: "var(--ink)", lastStep },
    { ...effect, name: to, stroke: "var(--accent)", lastStep, axis: unit },
  ];
}

/** The line breaks where a step is missing, and a category is drawn in steps between its states. @type {(strip: Strip, size: Size) => Element} */
function overTime({ points, states, stroke, lastStep, axis }, size) {
  const broken = points.flatMap((point, i) =>
    point.x - points[i - 1]?.x > 1 ? [{ ...point, y: Number.NaN }, point] : point,
  );
  const ticks = states ? [0, states.length - 1] : 2;
  const tickFormat = (/** @type {number} */ y) => (states ? shorten(states[y], 36, FONT_SIZE) : tickText(y));
  return plot({
    ...size,
    marginTop: 18,
    marginRight: 14,
    marginBottom: 4 + (axis ? FOOT : 0),
    marginLeft: 42,
    x: { domain: [1, lastStep], axis: null },
    y: { domain: states && [0, states.length - 1] },
    marks: [
      gridY({ ...GRID, ticks }),
      axisY({ ticks, tickSize: 0, label: null, tickFormat }),
      axis
        ? axisX({
            label: axis,
            ticks: 4,
            labelAnchor: "center",
            labelArrow: false,
            labelOffset: 30,
            tickFormat: tickText,
          })
        : null,
      line(broken, { x: "x", y: "y", stroke, strokeWidth: 1.5, curve: states ? "step" : "linear" }),
      dot(points, { x: "x", y: "y", r: 1, fill: stroke }),
    ],
  });
}
