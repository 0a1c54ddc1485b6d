/** @import { Chart } from "../engine/protocol" */
/** @import { Ref } from "preact" */
import { wrap } from "../layout/wrap.js";
import { Marks } from "./Marks.jsx";
import { legend, panel } from "./plots.js";
import "./figure.css";

const WIDTH = 780;
const HEADING = 54;
const ROW = 288;
const SIDE_LEGEND = 200;
const NOTE_LINE = 17;
const NOTE_LETTERS = 112;

/**
 * Charts of the same lines, with their title and legend, as one SVG that scales to its box and exports whole.
 * @param {{ title: string, caption: string, note?: string, charts: Chart[], svgRef: Ref<SVGSVGElement> }} props
 */
export function Figure({ title, caption, note, charts, svgRef }) {
  const cells = cellsFor(charts.length);
  const last = cells[charts.length];
  const lines = note ? wrap(note, NOTE_LETTERS, ({ length }) => length) : [];
  const foot = last.y + last.height + 6;
  return (
    <svg
      ref={svgRef}
      class="figure"
      role="img"
      aria-label={title}
      viewBox={`0 0 ${WIDTH} ${foot + (note ? NOTE_LINE * lines.length + 10 : 0)}`}
    >
      <text class="figure-title" x={12} y={27}>
        {title}
      </text>
      <text class="figure-caption" x={12} y={47}>
        {caption}
      </text>
      {charts.map((chart, i) => (
        <Marks key={chart.name} draw={panel} of={chart} {...cells[i]} />
      ))}
      <Marks draw={legend} of={charts[0]} {...last} />
      {lines.map((line, i) => (
        <text key={line} class="figure-note" x={12} y={foot + NOTE_LINE * (i + 1) - 3}>
          {line}
        </text>
      ))}
    </svg>
  );
}

/** A place for each chart, and a last one for the legend. @param {number} count */
function cellsFor(count) {
  if (count === 1) {
    const [width, height] = [WIDTH - SIDE_LEGEND, 1.6 * ROW];
    return [
      { x: 0, y: HEADING, width, height },
      { x: width - 12, y: HEADING, width: SIDE_LEGEND + 12, height },
    ];
  }
  return Array.from({ length: count + 1 }, (_, i) => ({
    x: ((i % 2) * WIDTH) / 2,
    y: HEADING + Math.floor(i / 2) * ROW,
    width: WIDTH / 2,
    height: ROW,
  }));
}
