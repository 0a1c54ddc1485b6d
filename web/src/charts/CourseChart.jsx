/** @import { Interval } from "../engine/protocol" */
/** @import { Size } from "./plots.js" */
import { areaY, axisX, axisY, gridY, line, plot, ruleY } from "@observablehq/plot";
import { GRID, tickText } from "./axes.js";
import { Marks } from "./Marks.jsx";
import "./effectChart.css";

const [WIDTH, HEIGHT, CAPTION] = [304, 124, 14];
const AXIS = { tickSize: 0, tickPadding: 5, label: null, tickFormat: tickText, fill: "var(--muted)" };

/** A change at each step from 0 on, with its band. @param {{ changes: Interval[], unit: string, label: string }} props */
export const CourseChart = ({ changes, unit, label }) => (
  <svg class="effect-chart" role="img" aria-label={label} font-size={11.5} viewBox={`0 0 ${WIDTH} ${HEIGHT + CAPTION}`}>
    <Marks draw={curve} of={changes} width={WIDTH} height={HEIGHT} />
    <text class="chart-note" x={WIDTH - 2} y={HEIGHT + CAPTION - 3} text-anchor="end">
      {unit}s later
    </text>
  </svg>
);

/** @type {(changes: Interval[], size: Size) => Element} */
function curve(changes, size) {
  const steps = changes.map((change, step) => ({ step, ...change }));
  return plot({
    ...size,
    marginTop: 8,
    marginRight: 8,
    marginBottom: 20,
    marginLeft: 36,
    y: { nice: 3 },
    marks: [
      gridY({ ...GRID, ticks: 3 }),
      axisX({ ...AXIS, ticks: Math.min(6, steps.length - 1) }),
      axisY({ ...AXIS, ticks: 3 }),
      ruleY([0], { stroke: "var(--muted)" }),
      areaY(steps, { x: "step", y1: "low", y2: "high", fill: "var(--accent)", fillOpacity: 0.18 }),
      line(steps, { x: "step", y: "estimate", stroke: "var(--accent)", strokeWidth: 2 }),
    ],
  });
}
