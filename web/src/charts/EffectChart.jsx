/** @import { Ref } from "preact" */
/** @import { Effect } from "../engine/protocol" */
/** @import { Row } from "./IntervalRows.jsx" */
/** @import { Size } from "./plots.js" */
import { areaY, axisX, axisY, gridY, line, plot, rectY, ruleX, ruleY } from "@observablehq/plot";
import { contrastOf, intervalOf, scaleOf, turnsOnOrder } from "../base/effectWords.js";
import { GRID, spacedTickText, tickText } from "./axes.js";
import { blockOf, Lines } from "./Lines.jsx";
import { Marks } from "./Marks.jsx";
import { FONT_SIZE, RowsChart } from "./RowsChart.jsx";

const PANEL = { height: 112, gap: 16 };
const AXIS_ROOM = 42;
const MARGINS = { marginTop: 24, marginBottom: 20, marginRight: 10 };
const AXIS = { tickSize: 0, tickPadding: 5, label: null, tickFormat: tickText, fill: "var(--muted)" };

/** @type {(effect: Effect) => Row[]} */
function orderRows({ order }) {
  const [all, none] = order?.unknown.length === 1 ? ["it", "it did not"] : ["all", "none did"];
  return [
    { label: `If ${all} came before`, interval: order?.allBefore, tone: "muted" },
    { label: `If ${none}`, interval: order?.noneBefore, tone: "muted" },
  ];
}

/** @type {(effect: Effect) => Row[]} */
function rowsOf(effect) {
  /** @type {Row[]} */
  const rows = [
    { label: "Effect", interval: intervalOf(effect), tone: "accent" },
    ...(turnsOnOrder(effect) ? orderRows(effect) : []),
    { label: "Without soft beliefs", interval: effect.dataAlone, tone: "muted" },
    { label: "Plain difference", interval: effect.plain, tone: "muted" },
  ];
  return rows.filter(({ interval }) => interval);
}

/**
 * An identified effect beside its rivals and, unless `isBrief`, over its distribution and curve. In a series its course comes first, in steps of `unit`.
 * @param {{ effect: Effect, width: number, unit?: string, isBrief?: boolean, svgRef?: Ref<SVGSVGElement> }} props
 */
export function EffectChart({ effect, width, unit = "step", isBrief, svgRef }) {
  const { cause, from, distribution, curve, course = [] } = effect;
  const rows = rowsOf(effect);
  const panels = [
    ...(distribution?.shares.length && !isBrief && !turnsOnOrder(effect)
      ? [{ title: "Distribution", draw: spread }]
      : []),
    ...(curve?.length && !isBrief ? [{ title: `By ${cause}, against ${from}`, draw: response }] : []),
  ];
  const first = course.length > 0 ? [{ title: `By the ${unit}s that ${cause} is held`, draw: overTime }] : [];
  const [upper, lower] = [stripOf(first, width), stripOf(panels, width)];
  return (
    <RowsChart
      title={`${cause} ${contrastOf(effect)}`}
      effect={effect}
      rows={rows}
      width={width}
      below={upper.height + lower.height}
      alsoSpoken={[{ label: "At once", interval: course[0] }]}
      svgRef={svgRef}
    >
      {course.length > 0 && (
        <g class="course">
          <Strip strip={upper} effect={effect} y={0} />
        </g>
      )}
      <Strip strip={lower} effect={effect} y={upper.height} />
    </RowsChart>
  );
}

/**
 * Panels side by side. Their plots start under the longest of their titles.
 * @param {{ title: string, draw: (effect: Effect, size: Size) => Element }[]} panels
 * @param {number} room
 */
function stripOf(panels, room) {
  const width = (room + PANEL.gap) / panels.length - PANEL.gap;
  const titled = panels.map(({ title, draw }) => ({ draw, title: blockOf(title, width, FONT_SIZE, true) }));
  const drop = Math.ceil(Math.max(0, ...titled.map(({ title }) => title.height - title.height / title.lines.length)));
  return { titled, width, drop, height: panels.length > 0 ? PANEL.gap + drop + PANEL.height : 0 };
}

/** @param {{ strip: ReturnType<typeof stripOf>, effect: Effect, y: number }} props */
const Strip = ({ strip: { titled, width, drop }, effect, y }) =>
  titled.map(({ title, draw }, i) => (
    <g key={i} transform={`translate(${i * (width + PANEL.gap)} ${y + PANEL.gap})`}>
      <Lines class="chart-heading" block={title} />
      <Marks draw={draw} of={effect} y={drop} width={width} height={PANEL.height} />
    </g>
  ));

/** Asking for four ticks gives at least two. @param {Size} size */
const footAxis = ({ width }) =>
  axisX({ ...AXIS, ticks: 4, tickFormat: spacedTickText(width - AXIS_ROOM - MARGINS.marginRight, FONT_SIZE) });

/** Bars within the interval are the deeper. @type {(effect: Effect, size: Size) => Element} */
function spread({ distribution, low = 0, high = 0, measure }, size) {
  const { min = 0, max = 0, shares = [] } = distribution ?? {};
  const step = (max - min) / shares.length;
  const bars = shares.map((share, i) => ({ share, start: min + i * step, end: min + (i + 1) * step }));
  const fillOpacity = (/** @type {(typeof bars)[0]} */ { start, end }) => (end > low && start < high ? 0.75 : 0.3);
  return plot({
    ...size,
    ...MARGINS,
    marginLeft: 10,
    x: { transform: (value) => scaleOf({ measure }) * value },
    y: { axis: null },
    opacity: { type: "identity" },
    marks: [
      footAxis(size),
      rectY(bars, { x1: "start", x2: "end", y: "share", fill: "var(--accent)", fillOpacity, insetRight: 0.5 }),
      ruleX([0], { stroke: "var(--muted)" }),
      ruleY([0], { stroke: "var(--line-strong)" }),
    ],
  });
}

/** @type {(effect: Effect, size: Size) => Element} */
const response = (effect, size) => banded(effect.curve, effect, size, footAxis(size));

/** @type {(effect: Pick<Effect, "course" | "measure">, size: Size) => Element} */
export const overTime = ({ course = [], measure }, size) =>
  banded(
    course,
    { measure },
    size,
    axisX({
      ...AXIS,
      ticks: course.map(({ at }) => at).filter((at) => at % 2 === 0),
      tickFormat: (at) => (at === 0 ? "at once" : tickText(at)),
    }),
  );

/** @type {(curve: Effect["curve"], effect: Pick<Effect, "measure">, size: Size, axis: import("@observablehq/plot").Markish) => Element} */
const banded = (curve, { measure }, size, axis) =>
  plot({
    ...size,
    ...MARGINS,
    marginLeft: AXIS_ROOM,
    y: { transform: (value) => scaleOf({ measure }) * value, nice: 3 },
    marks: [
      gridY({ ...GRID, ticks: 3 }),
      axis,
      axisY({ ...AXIS, ticks: 3 }),
      ruleY([0], { stroke: "var(--muted)" }),
      areaY(curve, { x: "at", y1: "low", y2: "high", fill: "var(--accent)", fillOpacity: 0.18 }),
      line(curve, { x: "at", y: "estimate", stroke: "var(--accent)", strokeWidth: 2 }),
    ],
  });
