/** @import { Box } from "./types.js" */

const MARGIN = { x: 24, y: 14 };
const LANE_LABEL_WIDTH = 40;

/** The free part of the Network tab's canvas in a window of 1280 × 720. */
export const USUAL_ROOM = { width: 720, height: 470 };

/** A drawing is fitted no larger than this. */
export const LARGEST_FIT = 1.2;

/**
 * What floats over a canvas: its own key and buttons, and its screen's toolbar.
 * @param {Element} frame
 */
export const overlaysOf = (frame) => [
  ...(frame.parentElement?.querySelectorAll(":scope > :not(.canvas-frame, .canvas-hint)") ?? []),
  ...(frame.closest(".stage")?.querySelectorAll(".canvas-top") ?? []),
];

/**
 * The part of a canvas that lies between the overlays at its top and those at its bottom, in its own pixels.
 * @param {Element} frame
 * @param {boolean} hasLanes whose labels take the left edge
 * @returns {Box}
 */
export function freeRoom(frame, hasLanes) {
  const whole = frame.getBoundingClientRect();
  let [top, bottom] = [0, whole.height];
  for (const overlay of overlaysOf(frame)) {
    const { y, height } = overlay.getBoundingClientRect();
    if (height === 0) continue;
    if (y + height / 2 < whole.y + whole.height / 2) top = Math.max(top, y + height - whole.y);
    else bottom = Math.min(bottom, y - whole.y);
  }
  const left = hasLanes ? LANE_LABEL_WIDTH : 0;
  return {
    x: (left + whole.width) / 2,
    y: (top + bottom) / 2,
    width: whole.width - left - 2 * MARGIN.x,
    height: bottom - top - 2 * MARGIN.y,
  };
}
