/** @import { Size } from "../../charts/plots.js" */
/** @import { OverlapBin, Sides } from "../../engine/protocol" */
/** @import { SideNames } from "./ComparisonChapter.jsx" */
import { axisX, axisY, gridY, plot, rectY, ruleY } from "@observablehq/plot";
import { percent } from "../../base/words.js";
import { GRID, tickText } from "../../charts/axes.js";
import { Marks } from "../../charts/Marks.jsx";

const PANEL = { width: 320, height: 170, gap: 20 };
const MARGINS = { marginTop: 24, marginBottom: 36, marginLeft: 36, marginRight: 8 };
const MIDDLE = (MARGINS.marginLeft + PANEL.width - MARGINS.marginRight) / 2;
const AXIS = { tickSize: 0, tickPadding: 5, label: null, fill: "var(--muted)" };
const STAGES = /** @type {const} */ ([
  ["before", "Before weighting"],
  ["after", "After weighting"],
]);

/** The propensity scores of the two sides, back to back. @param {{ caption: string, names: SideNames, bins: OverlapBin[] }} props */
export function OverlapFigure({ caption, names, bins }) {
  const reach = Math.max(...bins.flatMap(({ before, after }) => [before.from, before.to, after.from, after.to]));
  return (
    <figure class="overlap">
      <svg
        role="img"
        aria-label={caption}
        font-size={11.5}
        viewBox={`0 0 ${2 * PANEL.width + PANEL.gap} ${PANEL.height}`}
      >
        {STAGES.map(([stage, title], i) => (
          <g key={stage} transform={`translate(${i * (PANEL.width + PANEL.gap)} 0)`}>
            <text class="chart-heading" x={MIDDLE} y={12} text-anchor="middle">
              {title}
            </text>
            <Marks draw={backToBack} of={{ shares: bins.map((bin) => bin[stage]), reach }} {...PANEL} />
            <text class="chart-note" x={MIDDLE} y={PANEL.height - 4} text-anchor="middle">
              Propensity score
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        {caption}. Each bar is a share of its group: {names.to} above the line, and {names.from} below. Where a bar has
        none opposite, those rows have nobody like them to be compared with.
      </figcaption>
    </figure>
  );
}

/** @type {(histogram: { shares: Sides[], reach: number }, size: Size) => Element} */
function backToBack({ shares, reach }, size) {
  const bars = shares.map(({ from, to }, i) => ({
    start: i / shares.length,
    end: (i + 1) / shares.length,
    above: to,
    below: -from,
  }));
  const across = { x1: "start", x2: "end", insetRight: 1 };
  return plot({
    ...size,
    ...MARGINS,
    x: { domain: [0, 1] },
    y: { domain: [-reach, reach], nice: true },
    marks: [
      gridY(GRID),
      axisX({ ...AXIS, ticks: 5, tickFormat: tickText }),
      axisY({ ...AXIS, ticks: GRID.ticks, tickFormat: (share) => percent(Math.abs(share)) }),
      rectY(bars, { ...across, y: "above", fill: "var(--accent)" }),
      rectY(bars, { ...across, y: "below", fill: "var(--line-strong)" }),
      ruleY([0], { stroke: "var(--muted)" }),
    ],
  });
}
