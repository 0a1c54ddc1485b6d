// The parts of a figure, each drawn by Observable Plot.
/** @import { Axis, Chart, Series } from "../engine/protocol" */
import { areaY, axisX, axisY, dot, gridY, line, plot, ruleX, text } from "@observablehq/plot";

/** @typedef {{ width: number, height: number }} Size */

/** @type {import("@observablehq/plot").SymbolName[]} */
const MARKERS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];
const DASHES = ["none", "9 5", "2 5", "11 4 2 4", "18 6"];
const COLOURS = 6;
const FONT_SIZE = 14;
const LEGEND_ROW = 38;
const LONE_BAND = 14;
const BAND = { x: "x", y1: "low", y2: "high" };
const MARGINS = { marginTop: 60, marginRight: 22, marginBottom: 46, marginLeft: 68 };

/**
 * Lines differ by more than colour: measured ones by their markers, and curves, which have none, by their dashes.
 * @type {(series: Series, chart: Chart, dx?: number) => (points: { x: number, y: number }[], marked?: object[]) => import("@observablehq/plot").Markish}
 */
const penOf =
  ({ colour, dashed }, chart, dx = 0) =>
  (points, marked = points) => {
    const stroke = colourOf(colour);
    const isCurve = chart.name === "curve";
    const strokeDasharray = DASHES[dashed ? 1 : isCurve ? colour % DASHES.length : 0];
    const marker = { symbol: MARKERS[colour % MARKERS.length], r: 3.4, fill: dashed ? "var(--raised)" : stroke };
    return [
      line(points, { x: "x", y: "y", dx, stroke, strokeWidth: isCurve ? 3 : 2, strokeDasharray }),
      isCurve ? null : dot(marked, { x: "x", y: "y", dx, stroke, ...marker }),
    ];
  };

/** @param {number} index */
const colourOf = (index) => `var(--expert-${index % COLOURS})`;

/** @param {number} value */
const tickText = (value) =>
  value.toLocaleString("en", { maximumSignificantDigits: 6, useGrouping: "min2" }).replace("-", "−");

/** The ticks whose labels have room on an axis this long. @type {(axis: Axis, length: number) => number[] | undefined} */
function spacedTicks({ ticks, log }, length) {
  if (!ticks) return;
  const place = log ? Math.log : Number;
  const pixels = length / (place(Math.max(...ticks)) - place(Math.min(...ticks)));
  const reach = (/** @type {number} */ tick) => 0.32 * FONT_SIZE * tickText(tick).length;
  /** @type {number[]} */
  const kept = [];
  for (const tick of [...ticks].reverse()) {
    const [next] = kept;
    if (next === undefined || pixels * (place(next) - place(tick)) >= reach(next) + reach(tick)) kept.unshift(tick);
  }
  return kept;
}

/** One chart with its bands, under its title. At a single x the bands are bars, side by side. @type {(chart: Chart, size: Size) => Element} */
export function panel(chart, size) {
  const { x, y, series, better } = chart;
  const heading = { frameAnchor: /** @type {const} */ ("top-left"), dx: -56 };
  const isLone = x.ticks?.length === 1;
  const shift = (/** @type {number} */ i) => (isLone ? (i - (series.length - 1) / 2) * (LONE_BAND + 4) : 0);
  return plot({
    ...size,
    ...MARGINS,
    x: { type: x.log ? "log" : "linear", inset: 6, domain: x.ticks && [Math.min(...x.ticks), Math.max(...x.ticks)] },
    y: { type: y.log ? "log" : "linear", nice: true, zero: chart.name === "hamming" },
    marks: [
      text([y.label], { ...heading, dy: better ? -48 : -32, fontSize: FONT_SIZE + 1, fontWeight: 600 }),
      text(better ? [`${better} is better`] : [], { ...heading, dy: -30, fill: "var(--muted)" }),
      gridY({ ticks: 5, stroke: "var(--line)", strokeOpacity: 1 }),
      axisY({ ticks: 5, tickSize: 0, label: null, tickFormat: y.log ? undefined : tickText }),
      axisX({
        ticks: spacedTicks(x, size.width - MARGINS.marginLeft - MARGINS.marginRight) ?? 6,
        label: x.label,
        labelAnchor: "center",
        labelArrow: false,
        tickFormat: tickText,
      }),
      series.map(({ points, colour }, i) =>
        isLone
          ? ruleX(points, {
              ...BAND,
              dx: shift(i),
              stroke: colourOf(colour),
              strokeOpacity: 0.25,
              strokeWidth: LONE_BAND,
            })
          : areaY(points, { ...BAND, fill: colourOf(colour), fillOpacity: 0.15 }),
      ),
      series.map((one, i) => penOf(one, chart, shift(i))(one.points)),
    ],
  });
}

/** Names the lines of a chart, in pixel coordinates. @type {(chart: Chart, size: Size) => Element} */
export function legend(chart, size) {
  const { width, height } = size;
  const row = Math.min(LEGEND_ROW, (height - 16) / chart.series.length);
  const top = (height - row * (chart.series.length - 1)) / 2;
  return plot({
    ...size,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    marks: chart.series.map((series, i) => {
      const [start, middle, end, label] = [14, 34, 54, 64].map((x) => ({ x, y: top + i * row }));
      const lineWidth = (width - label.x) / FONT_SIZE - 2;
      return [
        penOf(series, chart)([start, end], [middle]),
        text([label], { x: "x", y: "y", text: () => series.label, textAnchor: "start", lineWidth, lineHeight: 1.1 }),
      ];
    }),
  });
}
