/** @import { Box, Curve, Point } from "./types.js" */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(a: Point, b: Point, t: number) => Point} */
export const between = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });

/** @type {(box: Box, point: Point, margin?: number) => boolean} */
export const contains = (box, point, margin = 0) =>
  Math.abs(point.x - box.x) < box.width / 2 + margin && Math.abs(point.y - box.y) < box.height / 2 + margin;

/**
 * The smallest box around some boxes.
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function boundsOf(boxes) {
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2));
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2));
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2));
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/**
 * The curve's polar form: its points lie at u = v = w, and the control points of its parts in between.
 * @param {Curve} curve
 * @param {number} u
 * @param {number} v
 * @param {number} w
 */
function blossom([a, b, c, d], u, v, w) {
  const middle = between(b, c, u);
  return between(between(between(a, b, u), middle, v), between(middle, between(c, d, u), v), w);
}

/**
 * Written out, as routing spends most of its time here.
 * @param {Curve} curve
 * @param {number} t
 */
export function pointAt(curve, t) {
  const s = 1 - t;
  return {
    x: s * s * (s * curve[0].x + 3 * t * curve[1].x) + t * t * (3 * s * curve[2].x + t * curve[3].x),
    y: s * s * (s * curve[0].y + 3 * t * curve[1].y) + t * t * (3 * s * curve[2].y + t * curve[3].y),
  };
}

/**
 * What is left of a curve without the stretch at its start and the stretch at its end.
 * @param {Curve} curve
 * @param {(point: Point) => boolean} atStart
 * @param {(point: Point) => boolean} atEnd
 * @returns {Curve}
 */
export function trim(curve, atStart, atEnd) {
  const s = exit(curve, atStart, 0, 1);
  const t = exit(curve, atEnd, 1, s);
  return [pointAt(curve, s), blossom(curve, s, s, t), blossom(curve, s, t, t), pointAt(curve, t)];
}

/**
 * Bisects for the place where a curve leaves a region.
 * @param {Curve} curve
 * @param {(point: Point) => boolean} within
 * @param {number} inside
 * @param {number} outside
 */
function exit(curve, within, inside, outside) {
  for (let step = 0; step < 14; step++) {
    const middle = (inside + outside) / 2;
    if (within(pointAt(curve, middle))) inside = middle;
    else outside = middle;
  }
  return inside;
}

/**
 * The box nearest to a point in a direction; those off to the side count as farther.
 * @param {Map<string, Box>} boxes
 * @param {Point} from
 * @param {Point} direction A unit vector.
 */
export function nearestToward(boxes, from, direction) {
  let nearest;
  let least = Infinity;
  for (const [name, box] of boxes) {
    const [dx, dy] = [box.x - from.x, box.y - from.y];
    const ahead = dx * direction.x + dy * direction.y;
    const cost = ahead + 2 * Math.abs(dx * direction.y - dy * direction.x);
    if (ahead > 1 && cost < least) [nearest, least] = [name, cost];
  }
  return nearest;
}
