/** @import { Route } from "./routes.js" */
/** @import { Box, Size } from "../layout/types.js" */
import { pointAt } from "../layout/geometry.js";

/** How far along its edge a tag may sit when the middle is taken, the best first. */
const SPOTS = [0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const GAP = 2;

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, (a.width + b.width) / 2 + GAP - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 + GAP - Math.abs(a.y - b.y));

/**
 * Slides each tag along its edge, clear of the cards and the earlier tags or, failing that, to where they hide it least.
 * @param {Map<string, Size>} sizes by edge
 * @param {Map<string, Route>} routes
 * @param {Iterable<Box>} cards
 */
export function placeTags(sizes, routes, cards) {
  const taken = [...cards];
  /** @type {Map<string, Box>} */
  const tags = new Map();
  const hidden = (/** @type {Box} */ tag) => taken.reduce((sum, box) => sum + overlap(tag, box), 0);
  for (const [id, size] of sizes) {
    const route = routes.get(id);
    if (!route) continue;
    let best = { ...route.middle, ...size };
    let least = hidden(best);
    for (let i = 0; i < SPOTS.length && least > 0; i++) {
      const tag = { ...pointAt(route.curve, SPOTS[i]), ...size };
      const cost = hidden(tag);
      if (cost < least) [best, least] = [tag, cost];
    }
    tags.set(id, best);
    taken.push(best);
  }
  return tags;
}
