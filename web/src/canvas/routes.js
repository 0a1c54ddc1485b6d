/** @import { Arc, Box, Curve, Point } from "../layout/types.js" */

import { groups } from "../base/groups.js";
import { between, clamp, contains, distance, pointAt, trim } from "../layout/geometry.js";
import { spreadEnds } from "./ends.js";
import { Grid } from "./grid.js";

/**
 * @typedef {object} Route
 * @property {Curve} curve From the border of one card to the border of the other.
 * @property {Point} middle Halfway along it.
 */

/** @typedef {Arc & {id: string, head?: string, lag?: number}} Link */

/**
 * @typedef {object} Search
 * @property {number[]} bend The best of those tried.
 * @property {{left: number, right: number, top: number, bottom: number}} area Holds every point that was tried.
 */

const CLEARANCE = 9;
const END_GAP = 3;
const FAN_GAP = 14;
/** Where some have a lag, the edges of a fan bow this many steps apart, so that each has room for its tag. */
const FAN_BOW = 5;
const SAMPLE_GAP = 10;

/** How many bends are tried in all, at most: large graphs try only the gentler ones. */
const BEND_BUDGET = 25_000;

/** Sideways shifts of a curve's two control points, in steps, the gentlest first. */
const BENDS = (() => {
  const steps = [0, 1, -1, 2, -2, 3, -3, 4.5, -4.5, 6, -6, 8, -8, 11, -11];
  const strain = (/** @type {number[]} */ [a, b]) => Math.abs(a) + Math.abs(b) + 0.8 * Math.abs(a - b);
  return steps.flatMap((a) => steps.map((b) => [a, b])).sort((p, q) => strain(p) - strain(q));
})();

/** The bends of a line with two heads, which is never straight. */
const BOWS = [2.5, -2.5, 4, -4, 6, -6, 8, -8].map((shift) => [shift, shift]);

/**
 * Returns a function that routes each edge around the cards in its way. Edges between the same two
 * cards run side by side, and one with two heads bows away from them. An edge to a missing card, or
 * from a card to itself, gets no route.
 * It searches again only where cards have changed since its last call, to the same effect as afresh.
 * @returns {(boxes: Map<string, Box>, edges: Link[]) => Map<string, Route>}
 */
export function createRouter() {
  /** @type {Map<string, Box>} */
  let lastBoxes = new Map();
  /** @type {Map<string, Search>} */
  let lastSearches = new Map();
  return (boxes, edges) => {
    const changed = [...missingFrom(lastBoxes, boxes), ...missingFrom(boxes, lastBoxes)];
    /** @type {Grid<Box>} */
    const cards = new Grid(CLEARANCE + FAN_GAP);
    for (const box of boxes.values()) cards.add(box);
    const affordable = BENDS.slice(0, Math.ceil(BEND_BUDGET / edges.length));
    const earlier = lastSearches;
    [lastBoxes, lastSearches] = [boxes, new Map()];
    return routeFans(boxes, edges, (a, b, halfWidth, bends = affordable) => {
      const key = JSON.stringify([a, b, halfWidth, bends.length, bends[0]]);
      const known = earlier.get(key);
      const holds = known && !changed.some((box) => touches(box, known.area, halfWidth + CLEARANCE));
      const search = holds ? known : clearestBend(a, b, bends, cards, halfWidth);
      lastSearches.set(key, search);
      return search.bend;
    });
  };
}

/** The boxes that `others` lacks, or has elsewhere. @type {(others: Map<string, Box>, boxes: Map<string, Box>) => Box[]} */
const missingFrom = (others, boxes) =>
  [...boxes].filter(([name, box]) => JSON.stringify(box) !== JSON.stringify(others.get(name))).map(([, box]) => box);

/** @type {(box: Box, area: Search["area"], margin: number) => boolean} */
const touches = (box, { left, right, top, bottom }, margin) =>
  contains(box, { x: clamp(box.x, left, right), y: clamp(box.y, top, bottom) }, margin);

/**
 * @param {Map<string, Box>} boxes
 * @param {Link[]} edges
 * @param {(a: Box, b: Box, halfWidth: number, bends?: number[][]) => number[]} bendBetween
 * @returns {Map<string, Route>}
 */
function routeFans(boxes, edges, bendBetween) {
  /** @type {Map<string, Curve>} */
  const curves = new Map();
  /** @type {import("./ends.js").End[]} */
  const ends = [];
  for (const links of groups(edges, ({ from, to }) => JSON.stringify([from, to].sort()))) {
    const [first, second] = [links[0].from, links[0].to].sort();
    const [a, b] = [boxes.get(first), boxes.get(second)];
    if (!a || !b || a === b) continue;
    /** @type {(edge: Link, bend: number[], offset: number) => void} */
    const route = (edge, bend, offset) => {
      const curve = clip(bent(a, b, bend, offset), a, b);
      const isForward = edge.from === first;
      if (!isForward) curve.reverse();
      curves.set(edge.id, curve);
      ends.push({ card: a, curve, index: isForward ? 0 : 3 }, { card: b, curve, index: isForward ? 3 : 0 });
    };
    const fan = links.filter(({ head }) => head !== "both");
    const gap = Math.min(FAN_GAP, (2 * FAN_GAP) / fan.length);
    const halfWidth = (gap * Math.max(0, fan.length - 1)) / 2;
    const bowing = fan.some(({ lag }) => lag) ? FAN_BOW : 0;
    const bend = fan.length > 0 ? bendBetween(a, b, halfWidth * (1 + bowing)) : BENDS[0];
    fan.forEach((edge, index) => {
      const place = index - (fan.length - 1) / 2;
      route(
        edge,
        bend.map((shift) => shift + place * bowing),
        place * gap,
      );
    });
    for (const edge of links.filter(({ head }) => head === "both")) {
      const away = BOWS.filter(([shift]) => shift * (bend[0] + bend[1]) <= 0);
      const bow = bendBetween(a, b, 0, away);
      route(edge, bow, Math.sign(bow[0]) * halfWidth);
    }
  }
  spreadEnds(ends);
  return new Map([...curves].map(([id, curve]) => [id, { curve, middle: pointAt(curve, 0.5) }]));
}

/**
 * The straight way from one card to another, whatever lies between.
 * @param {Box} a
 * @param {Box} b
 */
export function directCurve(a, b) {
  return clip(bent(a, b, [0, 0], 0), a, b);
}

/** @type {(curve: Curve, a: Box, b: Box) => Curve} */
const clip = (curve, a, b) =>
  trim(
    curve,
    (point) => contains(a, point, END_GAP),
    (point) => contains(b, point, END_GAP),
  );

/**
 * The point in a card that an edge aims at. It leans toward the other card, which spreads the
 * arrowheads along a wide one.
 * @param {Box} box
 * @param {Box} other
 */
function anchor(box, other) {
  const reach = Math.max(0, box.width / 2 - 18);
  return { x: box.x + reach * Math.tanh((other.x - box.x) / (3 * reach + 60)), y: box.y };
}

/**
 * @param {Box} a
 * @param {Box} b
 * @param {number[]} bend One of BENDS or BOWS.
 * @param {number} offset Shifts the whole curve sideways.
 * @returns {Curve}
 */
function bent(a, b, bend, offset) {
  const [start, end] = [anchor(a, b), anchor(b, a)];
  const length = distance(start, end) || 1;
  const step = clamp(length / 14, 18, 32);
  /** @type {(t: number, shift: number) => Point} */
  const beside = (t, shift) => {
    const { x, y } = between(start, end, t);
    const share = (shift + offset) / length;
    return { x: x + (start.y - end.y) * share, y: y + (end.x - start.x) * share };
  };
  return [beside(0, 0), beside(0.25, bend[0] * step), beside(0.75, bend[1] * step), beside(1, 0)];
}

/**
 * The gentlest bend that clears every other card or, failing that, the one that is hidden least.
 * @param {Box} a
 * @param {Box} b
 * @param {number[][]} bends
 * @param {Grid<Box>} cards
 * @param {number} halfWidth Of the fan that will follow the curve.
 * @returns {Search}
 */
function clearestBend(a, b, bends, cards, halfWidth) {
  let best = bends[0];
  let least = Infinity;
  const area = { left: a.x, right: a.x, top: a.y, bottom: a.y };
  for (const [rank, bend] of bends.entries()) {
    // A wide detour must gain more than a little clearance.
    let cost = rank / 40;
    if (cost >= least) break;
    const curve = bent(a, b, bend, 0);
    const reach = distance(curve[0], curve[1]) + distance(curve[1], curve[2]) + distance(curve[2], curve[3]);
    const samples = Math.min(Math.ceil(reach / SAMPLE_GAP), 120);
    for (let sample = 1; sample < samples && cost < least; sample++) {
      const point = pointAt(curve, sample / samples);
      area.left = Math.min(area.left, point.x);
      area.right = Math.max(area.right, point.x);
      area.top = Math.min(area.top, point.y);
      area.bottom = Math.max(area.bottom, point.y);
      for (const box of cards.at(point)) {
        if (box === a || box === b || !contains(box, point, halfWidth + CLEARANCE)) continue;
        cost += contains(box, point, halfWidth + 3) ? 8 : 0.5;
      }
    }
    if (cost < least) [best, least] = [bend, cost];
  }
  return { bend: best, area };
}
