/** @import { Lane } from "./types.js" */

/** Tall enough for two rows of cards with an arrow between them. */
const LANE_HEIGHT = 136;

/**
 * The bands of the tiers, from y = 0 downward.
 * @param {number} tierCount
 * @returns {Lane[]}
 */
export function lanesFor(tierCount) {
  return Array.from({ length: tierCount }, (_, tier) => ({
    label: `Tier ${tier + 1}`,
    top: tier * LANE_HEIGHT,
    bottom: (tier + 1) * LANE_HEIGHT,
  }));
}

/**
 * The index of the lane that holds y, or -1.
 * @param {Lane[]} lanes
 * @param {number} y
 */
export function laneAt(lanes, y) {
  return lanes.findIndex((lane) => lane.top <= y && y < lane.bottom);
}
