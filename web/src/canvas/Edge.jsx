/** @import { CanvasEdge } from "./types.js" */
import { Arrow, pathOf } from "./Arrow.jsx";

/**
 * @param {object} props
 * @param {CanvasEdge} props.edge
 * @param {import("./routes.js").Route} props.route
 * @param {boolean} props.selected
 * @param {boolean} props.faded
 * @param {boolean} props.invalid
 * @param {boolean} props.tabStop
 */
export function Edge({ edge, route, selected, faded, invalid, tabStop }) {
  const path = pathOf(route.curve);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      class="edge"
      data-edge={edge.id}
      data-selected={selected || undefined}
      data-faded={faded || undefined}
      data-faint={edge.faint || undefined}
      data-provisional={edge.isProvisional || undefined}
      data-invalid={invalid || undefined}
      style={{ color: `var(--${invalid ? "bad" : edge.tone})` }}
      role="button"
      aria-label={edge.title}
      aria-pressed={selected}
      tabindex={tabStop ? 0 : -1}
    >
      <title>{edge.title}</title>
      <path class="edge-halo" d={path} />
      <Arrow curve={route.curve} head={edge.head} line={edge.line} weight={edge.weight} lag={edge.lag} />
    </g>
  );
}
