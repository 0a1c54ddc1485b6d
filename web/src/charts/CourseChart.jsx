/** @import { Interval } from "../engine/protocol" */
/** @import { Size } from "./plots.js" */
import { overTime } from "./EffectChart.jsx";
import { Marks } from "./Marks.jsx";
import "./effectChart.css";

const [WIDTH, HEIGHT] = [304, 136];

/** @type {(changes: Interval[], size: Size) => Element} */
const draw = (changes, size) =>
  overTime({ course: changes.map((change, at) => ({ at, ...change })), measure: "mean" }, size);

/** A change at each step from 0 on, with its band. @param {{ changes: Interval[], unit: string, label: string }} props */
export const CourseChart = ({ changes, unit, label }) => (
  <svg class="effect-chart" role="img" aria-label={label} font-size={11.5} viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
    <text class="chart-heading" y={12}>
      Change, by {unit}
    </text>
    <Marks draw={draw} of={changes} width={WIDTH} height={HEIGHT} />
  </svg>
);
