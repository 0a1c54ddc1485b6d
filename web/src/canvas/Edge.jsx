/** @import { CanvasEdge } from "./types.js" */
import { Arrow, pathOf } from "./Arrow.jsx";
import { textWidth } from "./cards.js";

const LABEL_SIZE = 10.5;
const CROSS_WIDTH = 13;

/**
 * @param {object} props
 * @param {CanvasEdge} props.edge
 * @param {import("./routes.js").Route} props.route
 * @param {boolean} props.selected
 * @param {boolean} props.faded
 * @param {boolean} props.alarmed
 * @param {boolean} props.tabStop
 */
export function Edge({ edge, route, selected, faded, alarmed, tabStop }) {
  const path = pathOf(route.curve);
  const crossed = edge.head === "bar";
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class="edge"
      data-edge={edge.id}
      data-selected={selected || undefined}
      data-faded={faded || undefined}
      data-faint={edge.faint || undefined}
      data-flagged={edge.flagged || undefined}
      data-alarm={alarmed || undefined}
      style={{ color: `var(--${alarmed ? "bad" : edge.tone})` }}
      role="button"
      aria-label={edge.title}
      aria-pressed={selected}
      tabindex={tabStop ? 0 : -1}
    >
      <title>{edge.title}</title>
      <path class="edge-halo" d={path} />
      <Arrow curve={route.curve} head={edge.head} line={edge.line} weight={edge.weight} />
      {(edge.label || crossed) && <Tag {...route.middle} text={edge.label ?? ""} crossed={crossed} />}
    </g>
  );
}

/**
 * The pill on an edge: its label, after a crossed circle if the edge means "no link".
 * @param {{x: number, y: number, text: string, crossed: boolean}} props
 */
function Tag({ x, y, text, crossed }) {
  const cross = crossed ? CROSS_WIDTH : 0;
  const width = text ? textWidth(text, LABEL_SIZE) + cross + 10 : 16;
  return (
    <g class="edge-tag" transform={`translate(${x - width / 2} ${y})`}>
      <rect y={-8} width={width} height={16} rx={8} />
      {crossed && <path d="M4,0a4,4 0 0 0 8,0a4,4 0 0 0 -8,0m1.2,2.8l5.6,-5.6" />}
      {text && (
        <text x={(width + cross) / 2} dy="0.35em" font-size={LABEL_SIZE}>
          {text}
        </text>
      )}
    </g>
  );
}
