/** @import { Box, Curve, Point } from "../layout/types.js" */
import { groups } from "../base/groups.js";
import { clamp, distance } from "../layout/geometry.js";

/** The room that an arrowhead needs beside the next. */
const HEAD_ROOM = 13;
/** Ends keep this far from a card's corner, where those of two sides would meet. */
const CORNER = 4;

/**
 * Where a curve meets a card.
 * @typedef {{ card: Box, curve: Curve, index: 0 | 3 }} End
 */

/** @type {(end: End) => "top" | "bottom" | "left" | "right"} */
function sideOf({ card, curve, index }) {
  const [dx, dy] = [curve[index].x - card.x, curve[index].y - card.y];
  if (Math.abs(dx) - card.width / 2 > Math.abs(dy) - card.height / 2) return dx < 0 ? "left" : "right";
  return dy < 0 ? "top" : "bottom";
}

/** Slides the ends along each side of each card until their heads are apart. It changes the curves. @param {End[]} ends */
export function spreadEnds(ends) {
  for (const side of groups(ends, ({ card }) => card).flatMap((own) => groups(own, sideOf))) {
    const isLevel = ["top", "bottom"].includes(sideOf(side[0]));
    spreadAlong(isLevel ? "x" : "y", side[0].card[isLevel ? "width" : "height"] / 2 - CORNER, side);
  }
}

/** @type {(axis: keyof Point, reach: number, ends: End[]) => void} */
function spreadAlong(axis, reach, ends) {
  const across = axis === "x" ? "y" : "x";
  const slots = ends
    .map(({ curve, index }) => {
      const inner = index === 0 ? 1 : 2;
      const steepness = Math.abs(curve[index][across] - curve[inner][across]) / distance(curve[index], curve[inner]);
      // Lines take the order in which they come, so that they do not cross at the card.
      const order = curve[index][axis] + (curve[inner][axis] - curve[index][axis]) / 4;
      return { curve, index, inner, order, place: curve[index][axis], room: HEAD_ROOM / Math.max(0.5, steepness || 1) };
    })
    .sort((a, b) => a.order - b.order);
  const gaps = slots.map(({ room }, i) => (i === 0 ? 0 : (room + slots[i - 1].room) / 2));
  const squeeze = Math.min(1, (2 * reach) / gaps.reduce((sum, gap) => sum + gap));
  const offsets = [0];
  for (const gap of gaps.slice(1)) offsets.push(offsets[offsets.length - 1] + gap * squeeze);

  const [low, high] = [ends[0].card[axis] - reach, ends[0].card[axis] + reach - offsets[offsets.length - 1]];
  const starts = isotonic(slots.map(({ place }, i) => place - offsets[i]));
  slots.forEach(({ curve, index, inner, place }, i) => {
    const shift = clamp(starts[i], low, high) + offsets[i] - place;
    curve[index] = { ...curve[index], [axis]: place + shift };
    curve[inner] = { ...curve[inner], [axis]: curve[inner][axis] + shift / 3 };
  });
}

/** The nearest sequence that never falls, by pooling adjacent violators. @param {number[]} values */
function isotonic(values) {
  /** @type {{ mean: number, count: number }[]} */
  const pools = [];
  for (const value of values) {
    let pool = { mean: value, count: 1 };
    for (let last = pools.at(-1); last && last.mean > pool.mean; last = pools.at(-1)) {
      const count = last.count + pool.count;
      pool = { mean: (last.mean * last.count + pool.mean * pool.count) / count, count };
      pools.pop();
    }
    pools.push(pool);
  }
  return pools.flatMap(({ mean, count }) => Array.from({ length: count }, () => mean));
}
