/** @import { CanvasEdge } from "./types.js" */
/** @import { Curve, Point } from "../layout/types.js" */
import { between, distance, pointAt, trim } from "../layout/geometry.js";

/** @type {(point: Point) => string} */
const pair = ({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`;

/** @type {(curve: Curve) => string} */
export const pathOf = ([start, ...rest]) => `M${pair(start)}C${rest.map(pair).join(" ")}`;

/** @type {(base: Point, tip: Point) => string} */
function headPath(base, tip) {
  const wing = { x: base.x + (base.y - tip.y) * 0.46, y: base.y + (tip.x - base.x) * 0.46 };
  return `M${pair(tip)}L${pair(wing)}L${pair(between(wing, base, 2))}Z`;
}

const WAVE = { length: 11, height: 2.2, step: 1.4 };

/** A wave along a curve, which dies away at both ends. @type {(curve: Curve) => string} */
function wavePath(curve) {
  const count = Math.ceil(distance(curve[0], curve[3]) / WAVE.step) + 1;
  const points = Array.from({ length: count + 1 }, (_, i) => pointAt(curve, i / count));
  let along = 0;
  const waved = points.slice(1).map((point, i) => {
    const [last, step] = [points[i], distance(points[i], point) || 1];
    along += step;
    const height = Math.min(WAVE.height, along / 2, distance(point, curve[3]) / 2);
    const share = (height * Math.sin((2 * Math.PI * along) / WAVE.length)) / step;
    return pair({ x: point.x + (last.y - point.y) * share, y: point.y + (point.x - last.x) * share });
  });
  return `M${pair(curve[0])}L${waved.join(" ")}`;
}

const DELAY = { places: [9, 13.5], reach: 5 };

/** Two strokes across the start of a curve, which mark a delay in diagrams of feedback. @type {(curve: Curve) => string} */
function delayPath(curve) {
  const ahead = pointAt(curve, Math.min(0.5, DELAY.places[1] / (distance(curve[0], curve[3]) || 1)));
  const length = distance(curve[0], ahead) || 1;
  const [dx, dy] = [(ahead.x - curve[0].x) / length, (ahead.y - curve[0].y) / length];
  /** @type {(along: number, across: number) => string} */
  const at = (along, across) =>
    pair({ x: curve[0].x + along * dx - across * dy, y: curve[0].y + along * dy + across * dx });
  return DELAY.places.map((along) => `M${at(along, -DELAY.reach)}L${at(along, DELAY.reach)}`).join("");
}

/** The ends of a curve that have a head. @type {Record<CanvasEdge["head"], (0 | 3)[]>} */
export const HEADED_ENDS = { arrow: [3], both: [0, 3], open: [], bar: [] };

/**
 * A line with its heads, in the current colour. The line stops where a head begins, so that tips
 * stay sharp.
 * @param {{curve: Curve} & Pick<CanvasEdge, "head" | "line" | "weight" | "lag">} props
 */
export function Arrow({ curve, head, line, weight, lag }) {
  const [start, , , end] = curve;
  const width = 1 + 2 * weight;
  const headLength = Math.min(5.5 + 1.4 * width, distance(start, end) / 2);
  const [atStart, atEnd] = [HEADED_ENDS[head].includes(0), HEADED_ENDS[head].includes(3)];
  const shaft = trim(
    curve,
    (point) => atStart && distance(point, start) < headLength,
    (point) => atEnd && distance(point, end) < headLength,
  );
  const dashes = {
    solid: undefined,
    wavy: undefined,
    dashed: `${3 + width} ${3 + 1.5 * width}`,
    dotted: `0.1 ${2.5 + 1.5 * width}`,
  };
  const heads = (atEnd ? headPath(shaft[3], end) : "") + (atStart ? headPath(shaft[0], start) : "");
  return (
    <>
      <path
        class="arrow-line"
        d={line === "wavy" ? wavePath(shaft) : pathOf(shaft)}
        stroke-width={width}
        stroke-dasharray={dashes[line]}
      />
      {lag ? <path class="arrow-line" d={delayPath(curve)} stroke-width={1.5} /> : null}
      {heads && <path class="arrow-head" d={heads} />}
    </>
  );
}
