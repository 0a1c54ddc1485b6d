/** @import { CanvasEdge } from "./types.js" */
/** @import { Box, Size } from "../layout/types.js" */

import { textWidth } from "../layout/cards.js";
import { Arrow, pathOf } from "./Arrow.jsx";

const LABEL_SIZE = 10.5;
const CROSS_WIDTH = 13;
const TAG_HEIGHT = 16;

const crossWidth = (/** @type {CanvasEdge} */ edge) => (edge.head === "bar" ? CROSS_WIDTH : 0);

/** The room that each edge with a tag needs for it. @type {(edges: CanvasEdge[]) => Map<string, Size>} */
export const tagSizes = (edges) =>
  new Map(
    edges
      .filter((edge) => edge.label || crossWidth(edge))
      .map((edge) => {
        const width = edge.label ? textWidth(edge.label, LABEL_SIZE) + crossWidth(edge) + 10 : TAG_HEIGHT;
        return [edge.id, { width, height: TAG_HEIGHT }];
      }),
  );

/**
 * @param {object} props
 * @param {CanvasEdge} props.edge
 * @param {import("./routes.js").Route} props.route
 * @param {Box} [props.tag]
 * @param {boolean} props.selected
 * @param {boolean} props.faded
 * @param {boolean} props.invalid
 * @param {boolean} props.tabStop
 */
export function Edge({ edge, route, tag, selected, faded, invalid, tabStop }) {
  const path = pathOf(route.curve);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class="edge"
      data-edge={edge.id}
      data-selected={selected || undefined}
      data-faded={faded || undefined}
      data-faint={edge.faint || undefined}
      data-flagged={edge.flagged || undefined}
      data-invalid={invalid || undefined}
      style={{ color: `var(--${invalid ? "bad" : edge.tone})` }}
      role="button"
      aria-label={edge.title}
      aria-pressed={selected}
      tabindex={tabStop ? 0 : -1}
    >
      <title>{edge.title}</title>
      <path class="edge-halo" d={path} />
      <Arrow curve={route.curve} head={edge.head} line={edge.line} weight={edge.weight} />
      {tag && <Tag edge={edge} box={tag} />}
    </g>
  );
}

/**
 * The pill on an edge: its label, after a crossed circle if the edge means "no link".
 * @param {{edge: CanvasEdge, box: Box}} props
 */
function Tag({ edge, box: { x, y, width, height } }) {
  const cross = crossWidth(edge);
  return (
    <g class="edge-tag" transform={`translate(${x - width / 2} ${y})`}>
      <rect y={-height / 2} width={width} height={height} rx={height / 2} />
      {cross > 0 && <path d="M4,0a4,4 0 0 0 8,0a4,4 0 0 0 -8,0m1.2,2.8l5.6,-5.6" />}
      {edge.label && (
        <text x={(width + cross) / 2} dy="0.35em" font-size={LABEL_SIZE}>
          {edge.label}
        </text>
      )}
    </g>
  );
}
