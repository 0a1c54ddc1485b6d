/** @import { Lane, Point } from "./types.js" */

/** Lanes end at multiples of this. */
export const LANE_STEP = 68;

/** Tall enough for two rows of cards. Saved positions count on it. */
export const LEAST_LANE_HEIGHT = 2 * LANE_STEP;

/**
 * The bands of the tiers, from y = 0 downward. Each reaches far enough to hold the centres of its members.
 * @param {string[][]} tiers
 * @param {Map<string, Point>} centres
 * @returns {Lane[]}
 */
export function lanesFor(tiers, centres) {
  let bottom = 0;
  return tiers.map((members, tier) => {
    const top = bottom;
    const lowest = Math.max(...members.map((name) => centres.get(name)?.y ?? top));
    bottom = Math.max(top + LEAST_LANE_HEIGHT, (Math.floor(lowest / LANE_STEP) + 1) * LANE_STEP);
    return { label: `Tier ${tier + 1}`, top, bottom };
  });
}

/**
 * The index of the lane that holds y, or -1.
 * @param {Lane[]} lanes
 * @param {number} y
 */
export function laneAt(lanes, y) {
  return lanes.findIndex((lane) => lane.top <= y && y < lane.bottom);
}
