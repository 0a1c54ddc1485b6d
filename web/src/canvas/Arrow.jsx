/** @import { CanvasEdge } from "./types.js" */
/** @import { Curve, Point } from "../layout/types.js" */
import { between, distance, trim } from "../layout/geometry.js";

/** @type {(point: Point) => string} */
const pair = ({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`;

/** @type {(curve: Curve) => string} */
export const pathOf = ([start, ...rest]) => `M${pair(start)}C${rest.map(pair).join(" ")}`;

/** @type {(base: Point, tip: Point) => string} */
function headPath(base, tip) {
  const wing = { x: base.x + (base.y - tip.y) * 0.46, y: base.y + (tip.x - base.x) * 0.46 };
  return `M${pair(tip)}L${pair(wing)}L${pair(between(wing, base, 2))}Z`;
}

/**
 * A line with its heads, in the current colour. The line stops where a head begins, so that tips
 * stay sharp.
 * @param {{curve: Curve} & Pick<CanvasEdge, "head" | "line" | "weight">} props
 */
export function Arrow({ curve, head, line, weight }) {
  const [start, , , end] = curve;
  const width = 1 + 2 * weight;
  const headLength = Math.min(5.5 + 1.4 * width, distance(start, end) / 2);
  const [atStart, atEnd] = [head === "both", head === "both" || head === "arrow"];
  const shaft = trim(
    curve,
    (point) => atStart && distance(point, start) < headLength,
    (point) => atEnd && distance(point, end) < headLength,
  );
  const dashes = { solid: undefined, dashed: `${3 + width} ${3 + 1.5 * width}`, dotted: `0.1 ${2.5 + 1.5 * width}` };
  const heads = (atEnd ? headPath(shaft[3], end) : "") + (atStart ? headPath(shaft[0], start) : "");
  return (
    <>
      <path class="arrow-line" d={pathOf(shaft)} stroke-width={width} stroke-dasharray={dashes[line]} />
      {heads && <path class="arrow-head" d={heads} />}
    </>
  );
}
