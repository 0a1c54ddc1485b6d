/** @import { Arc, ArcPlot, PlotGroup } from "../engine/protocol" */
/** @import { Size } from "./plots.js" */
import { axisX, axisY, barX, dot, gridX, gridY, line, plot, ruleY, tickX } from "@observablehq/plot";
import { counted, percent } from "../base/words.js";
import { GRID, tickText } from "./axes.js";
import { Marks } from "./Marks.jsx";
import "./arcChart.css";

/** @typedef {ArcPlot & Arc} Plotted */

const WIDTH = 284;
const SCATTER_HEIGHT = 180;
const BOX_HEIGHT = 24;
const MARGINS = { marginTop: 22, marginRight: 14, marginBottom: 34 };

/** The least share whose bar has room for its figure. */
const LABELLED = 0.17;

/** @param {string} label */
const numberAxis = (label) =>
  axisX({ label, ticks: 4, labelAnchor: "center", labelArrow: false, labelOffset: 31, tickFormat: tickText });

const SIDE_AXIS = /** @type {const} */ ({ tickSize: 0, labelAnchor: "top", labelArrow: false });

/** An arc's child against its parent. The unit names what is counted. @param {{ plotted: Plotted, unit: string }} props */
export function ArcChart({ plotted, unit }) {
  const { kind, from, to, groups } = plotted;
  if (kind === "shares") return <Shares {...plotted} unit={unit} />;
  const isScatter = kind === "scatter";
  const height = isScatter ? SCATTER_HEIGHT : MARGINS.marginTop + MARGINS.marginBottom + BOX_HEIGHT * groups.length;
  const medians = isScatter
    ? plotted.trend.map(({ x, y }) => `${tickText(y)} at ${tickText(x)}`)
    : groups.map(({ name, quantiles = [] }) => `${tickText(quantiles[2])} at ${name}`);
  return (
    <svg
      class="arc-chart"
      role="img"
      aria-label={`${to} by ${from}. Medians: ${medians.join("; ")}`}
      viewBox={`0 0 ${WIDTH} ${height}`}
    >
      <Marks draw={isScatter ? scatter : boxes} of={plotted} width={WIDTH} height={height} />
    </svg>
  );
}

/** @type {(plotted: Plotted, size: Size) => Element} */
const scatter = ({ from, to, points, trend }, size) =>
  plot({
    ...size,
    ...MARGINS,
    marginLeft: 42,
    inset: 4,
    marks: [
      gridY(GRID),
      numberAxis(from),
      axisY({ ...SIDE_AXIS, label: to, ticks: 4, tickFormat: tickText }),
      dot(points, { x: "x", y: "y", r: 1.8, fill: "var(--muted)", fillOpacity: 0.45 }),
      line(trend, { x: "x", y: "y", stroke: "var(--accent)", strokeWidth: 2.5 }),
    ],
  });

/** @param {number} index */
const quantile = (index) => (/** @type {PlotGroup} */ group) => group.quantiles?.[index];

/** @type {(plotted: Plotted, size: Size) => Element} */
const boxes = ({ from, to, groups }, size) =>
  plot({
    ...size,
    ...MARGINS,
    marginLeft: 76,
    x: { inset: 4 },
    y: { type: "band", domain: groups.map(({ name }) => name), padding: 0.35 },
    marks: [
      gridX(GRID),
      numberAxis(to),
      axisY({ ...SIDE_AXIS, label: from, lineWidth: 6, textOverflow: "ellipsis" }),
      ruleY(groups, { y: "name", x1: quantile(0), x2: quantile(4), stroke: "var(--accent)" }),
      barX(groups, {
        y: "name",
        x1: quantile(1),
        x2: quantile(3),
        fill: "var(--accent-soft)",
        stroke: "var(--accent)",
      }),
      tickX(groups, { y: "name", x: quantile(2), stroke: "var(--accent)", strokeWidth: 2.5 }),
    ],
  });

/** The states run from pale to deep, in the key as in each bar. @param {Plotted & { unit: string }} props */
function Shares({ from, to, states, groups, unit }) {
  /** The shades skip the middle, against which neither ink is legible. @param {number} state */
  const shadeOf = (state) => {
    const place = state / Math.max(1, states.length - 1);
    return place > 0.75
      ? { "--depth": `${100 * place}%`, color: "var(--on-accent)" }
      : { "--depth": `${14 + 50 * place}%` };
  };
  return (
    <div class="arc-shares">
      <b>{from}</b>
      <b>{to}</b>
      {groups.map(({ name, rows, shares = [] }) => {
        const figures = `${states.map((state, i) => `${state} ${percent(shares[i])}`).join(", ")} (${counted(rows, unit)})`;
        return [
          <span key="name" title={name} aria-hidden="true">
            {name}
          </span>,
          <div key="bar" role="img" aria-label={`${name}: ${figures}`} title={figures}>
            {shares.map((share, i) => (
              <i key={states[i]} style={{ ...shadeOf(i), flexGrow: share }} hidden={share === 0}>
                {share >= LABELLED && percent(share)}
              </i>
            ))}
          </div>,
        ];
      })}
      <p aria-hidden="true">
        {states.map((state, i) => (
          <span key={state}>
            <i style={shadeOf(i)} /> {state}
          </span>
        ))}
      </p>
    </div>
  );
}
