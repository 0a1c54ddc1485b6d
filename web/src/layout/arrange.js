/** @import { Arc, Card, Size } from "./types.js" */
import { layout as dagre, Graph } from "@dagrejs/dagre";
import { groups } from "../base/groups.js";
import { anneal } from "./anneal.js";
import { boundsOf, clamp } from "./geometry.js";
import { LANE_STEP, LEAST_LANE_HEIGHT } from "./lanes.js";
import { LARGEST_FIT } from "./room.js";
import { COLUMN_GAP, spread } from "./spread.js";

/**
 * @typedef {object} Request
 * @property {Map<string, Size>} sizes Of every node.
 * @property {Arc[]} arcs
 * @property {string[][]} tiers
 * @property {Size} room The view to fill, in pixels.
 */

/** The least leaves a line room for a tag and a head. */
const ROW_GAP = { least: 50, most: 110 };

/** Drawn smaller than this, names are hard to read, so a deep graph is folded instead. */
const LEGIBLE_SCALE = 0.8;

/** How much wider than its cards a row is planned, so that lines can pass between them. */
const SLACK = { tier: 1.25, free: 1.55 };
const MOST_STRETCH = 1.7;

/**
 * Places the nodes in rows, causes above effects: the tiers first, then the other linked nodes, then the rest.
 * It finds the largest scale at which the rows fit the room, shares the cards among them, and spreads them to fill it.
 * @param {Request} request
 */
export function arrange({ sizes, arcs, tiers, room }) {
  const drawn = arcs.filter(({ from, to }) => from !== to && sizes.has(from) && sizes.has(to));
  // Arcs between the same two cards run side by side, so they count as one.
  const links = groups(drawn, ({ from, to }) => JSON.stringify([from, to].sort())).map(([first]) => first);
  const linked = rank(sizes, links);
  const cards = [...sizes].map(([name, size]) => linked.get(name) ?? { name, ...size, x: 0, y: 0 });
  const tierOf = new Map(tiers.flatMap((tier, index) => tier.map((name) => [name, index])));
  const tiered = tiers.map((_, tier) => cards.filter(({ name }) => tierOf.get(name) === tier));
  const free = cards.filter(({ name }) => !tierOf.has(name) && linked.has(name));
  const unlinked = cards.filter(({ name }) => !tierOf.has(name) && !linked.has(name));

  const { width, height, bands } = plan(tiered, free, unlinked, room);
  const settled = anneal(bands, links, width).map((band) => {
    band.sort((a, b) => a.y - b.y || a.x - b.x);
    return groups(band, ({ y }) => y).map((row) => spread(row, 1));
  });
  const widened = widen(settled, width);
  const laneRows = widened.slice(0, -1);
  const lastRows = [...widened[tiers.length], ...flow(unlinked, width)];

  let top = 0;
  const inLanes = laneRows.flatMap((rows) => {
    const lane = { top, height: laneHeight(rows.map(rowHeight)) };
    top += lane.height;
    return fillLane(rows, lane);
  });
  const gaps = tiers.length > 0 ? lastRows.length : lastRows.length - 1;
  const gap = clamp((height - top - sum(lastRows.map(rowHeight))) / Math.max(1, gaps), ROW_GAP.least, ROW_GAP.most);
  const placed = [...inLanes, ...stack(lastRows, top, gap)];
  return new Map(placed.map(({ name, x, y }) => [name, { x: Math.round(x), y: Math.round(y) }]));
}

/**
 * The smallest area of the room's shape that holds the cards, and the rows that each tier and the free cards may use.
 * @param {Card[][]} tiered
 * @param {Card[]} free
 * @param {Card[]} unlinked
 * @param {Size} room
 */
function plan(tiered, free, unlinked, room) {
  const depth = new Set(free.map(({ y }) => Math.round(y))).size;
  const pitch = usualHeight(free) + ROW_GAP.least;
  for (let scale = LARGEST_FIT; ; scale /= 1.03) {
    const [width, height] = [room.width / scale, room.height / scale];
    /** @type {(cards: Card[], slack: number) => number} */
    const rowsFor = (cards, slack) => clamp(Math.ceil((slack * rowWidth(cards)) / width), 0, cards.length);
    let top = 0;
    const bands = tiered.map((cards) => {
      const count = rowsFor(cards, SLACK.tier);
      const extent = laneHeight(Array(count).fill(usualHeight(cards)));
      top += extent;
      return { cards, rows: Array.from({ length: count }, (_, row) => top - extent + ((row + 0.5) * extent) / count) };
    });
    const below = sum(flow(unlinked, width).map((row) => rowHeight(row) + ROW_GAP.least));
    const fitting = Math.floor((height - top - below + (top > 0 ? 0 : ROW_GAP.least)) / pitch);
    if (fitting < Math.max(rowsFor(free, SLACK.free), scale > LEGIBLE_SCALE ? depth : 0)) continue;
    const rows = Array.from({ length: Math.min(fitting, free.length) }, (_, row) => top + (row + 0.5) * pitch);
    return { width, height, bands: [...bands, { cards: free, rows }] };
  }
}

/**
 * Centres the rows of all bands on x = 0, and stretches them toward a width.
 * @param {Card[][][]} bands
 * @param {number} width
 */
function widen(bands, width) {
  const cards = bands.flat(2);
  const centre = boundsOf(cards).x;
  const limits = cards.map((card) => (width - card.width) / 2 / Math.max(1, Math.abs(card.x - centre)));
  const stretch = clamp(Math.min(...limits), 1, MOST_STRETCH);
  return bands.map((rows) => rows.map((row) => row.map((card) => ({ ...card, x: (card.x - centre) * stretch }))));
}

/**
 * Dagre's placing of the nodes that have an arc, centred on x = 0.
 * @param {Map<string, Size>} sizes
 * @param {Arc[]} arcs
 * @returns {Map<string, Card>}
 */
function rank(sizes, arcs) {
  if (arcs.length === 0) return new Map();
  // Dagre keeps ids in plain objects, so it is given numbers instead of names.
  const ids = new Map([...sizes.keys()].map((name, index) => [name, index]));
  const graph = new Graph().setGraph({ nodesep: COLUMN_GAP + 8, edgesep: 12 });
  for (const { from, to } of arcs) {
    for (const name of [from, to]) graph.setNode(`${ids.get(name)}`, { name, ...sizes.get(name) });
    graph.setEdge(`${ids.get(from)}`, `${ids.get(to)}`, {});
  }
  dagre(graph);
  /** @type {Card[]} */
  const cards = graph.nodes().map((id) => graph.node(id));
  const centre = boundsOf(cards).x;
  return new Map(cards.map((card) => [card.name, { ...card, x: card.x - centre }]));
}

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The height to expect of a row of these cards: their upper quartile. @type {(cards: Card[]) => number} */
const usualHeight = (cards) =>
  cards.map(({ height }) => height).sort((a, b) => b - a)[Math.floor(cards.length / 4)] ?? 0;

/** @type {(rowHeights: number[]) => number} */
const laneHeight = (rowHeights) =>
  Math.max(LEAST_LANE_HEIGHT, Math.ceil((sum(rowHeights) + rowHeights.length * ROW_GAP.least) / LANE_STEP) * LANE_STEP);

/** @type {(row: Card[]) => number} */
const rowWidth = (row) => row.reduce((sum, card) => sum + card.width + COLUMN_GAP, -COLUMN_GAP);

/** @type {(row: Card[]) => number} */
const rowHeight = (row) => Math.max(0, ...row.map((card) => card.height));

/**
 * Sets cards in reading order, in rows of about one length centred on x = 0.
 * @param {Card[]} cards
 * @param {number} width
 */
function flow(cards, width) {
  const length = rowWidth(cards) / Math.ceil(rowWidth(cards) / width);
  /** @type {Card[][]} */
  const rows = [];
  for (const card of cards) {
    const row = rows.at(-1);
    if (row && rowWidth(row) < length && rowWidth([...row, card]) <= width) row.push(card);
    else rows.push([card]);
  }
  return rows.map((row) => spread(row, 0));
}

/**
 * Puts rows one under another, with half a gap above the first.
 * @param {Card[][]} rows
 * @param {number} top
 * @param {number} gap
 */
function stack(rows, top, gap) {
  let next = top + gap / 2;
  return rows.flatMap((row) => {
    const y = next + rowHeight(row) / 2;
    next += rowHeight(row) + gap;
    return row.map((card) => ({ ...card, y }));
  });
}

/**
 * Spaces rows evenly in a lane. A tall lane's last row lies in its last step, since that is what sets its end.
 * @param {Card[][]} rows
 * @param {{top: number, height: number}} lane
 */
function fillLane(rows, { top, height }) {
  const cards = stack(rows, top, (height - sum(rows.map(rowHeight))) / rows.length);
  if (height === LEAST_LANE_HEIGHT) return cards;
  const last = cards.at(-1)?.y;
  return cards.map((card) => (card.y === last ? { ...card, y: Math.max(last, top + height - LANE_STEP) } : card));
}
