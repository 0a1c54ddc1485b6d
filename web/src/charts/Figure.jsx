/** @import { Chart } from "../engine/protocol" */
/** @import { Ref } from "preact" */
/** @import { Size } from "./plots.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { legend, panel } from "./plots.js";
import "./figure.css";

const WIDTH = 780;
const HEADING = 54;
const ROW = 288;
const SIDE_LEGEND = 200;

/**
 * Charts of the same lines, with their title and legend, as one SVG that scales to its box and exports whole.
 * @param {{ title: string, caption: string, charts: Chart[], svgRef: Ref<SVGSVGElement> }} props
 */
export function Figure({ title, caption, charts, svgRef }) {
  const cells = cellsFor(charts.length);
  const last = cells[charts.length];
  return (
    <svg ref={svgRef} class="figure" role="img" aria-label={title} viewBox={`0 0 ${WIDTH} ${last.y + last.height + 6}`}>
      <text class="figure-title" x={12} y={27}>
        {title}
      </text>
      <text class="figure-caption" x={12} y={47}>
        {caption}
      </text>
      {charts.map((chart, i) => (
        <Part key={chart.name} draw={panel} chart={chart} {...cells[i]} />
      ))}
      <Part draw={legend} chart={charts[0]} {...last} />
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

/**
 * Takes a plot's marks and leaves its style element, which the page's security policy forbids.
 * @param {Size & { x: number, y: number, chart: Chart, draw: (chart: Chart, size: Size) => Element }} props
 */
function Part({ draw, chart, x, y, width, height }) {
  const group = useRef(/** @type {SVGGElement | null} */ (null));
  useLayoutEffect(
    () => group.current?.replaceChildren(...draw(chart, { width, height }).querySelectorAll(":scope > g")),
    [draw, chart, width, height],
  );
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus, and Plot labels its marks only by kind.
  return <g ref={group} class="figure-part" aria-hidden="true" transform={`translate(${x} ${y})`} />;
}
