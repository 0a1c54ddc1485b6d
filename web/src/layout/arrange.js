/** @import { Arc, Card, Size } from "./types.js" */
import { layout as dagre, Graph } from "@dagrejs/dagre";
import { groups } from "../base/groups.js";
import { anneal } from "./anneal.js";
import { boundsOf, clamp } from "./geometry.js";
import { lanesFor } from "./lanes.js";
import { COLUMN_GAP, spread } from "./spread.js";

/**
 * @typedef {object} Request
 * @property {Map<string, Size>} sizes Of every node.
 * @property {Arc[]} arcs
 * @property {string[][]} tiers
 * @property {number} aspect Width over height of the view to fill.
 */

const ROW_GAP = { least: 34, most: 72 };

/** A drawing that spans more than this is fitted too small to read with ease. */
const LEGIBLE_SPAN = 900;

/**
 * Places the nodes from top to bottom. Dagre decides their ranks and their order; the ranks are
 * then wrapped to the width at which the whole is drawn largest. If that is still too small, as
 * it is for deep graphs and large ones, they are folded.
 * @param {Request} request
 */
export function arrange({ sizes, arcs, tiers, aspect }) {
  const links = arcs.filter(({ from, to }) => from !== to && sizes.has(from) && sizes.has(to));
  const linked = rank(sizes, links);
  const cards = [...sizes].map(([name, size]) => linked.get(name) ?? { name, ...size, x: 0, y: 0 });
  const tierOf = new Map(tiers.flatMap((tier, index) => tier.map((name) => [name, index])));
  const free = cards.filter(({ name }) => !tierOf.has(name));
  const unlinked = free.filter(({ name }) => !linked.has(name));
  const ranked = free.filter(({ name }) => linked.has(name)).sort((a, b) => a.y - b.y || a.x - b.x);
  const ranks = groups(ranked, ({ y }) => Math.round(y));
  const lanes = lanesFor(tiers.length);
  const lanesEnd = lanes.at(-1)?.bottom ?? 0;
  const natural = linked.size > 0 ? boundsOf([...linked.values()]).width : 1;

  /** @type {(width: number, rows: Card[][]) => Card[]} */
  const assemble = (width, rows) => {
    const squeeze = Math.min(1, width / natural);
    const inLanes = lanes.flatMap((lane, tier) => {
      const members = cards.filter(({ name }) => tierOf.get(name) === tier);
      return fillLane(members, lane, width, squeeze);
    });
    return [...inLanes, ...stack([...rows, ...grid(unlinked, width)], lanesEnd, width / aspect - lanesEnd)];
  };

  /** @param {number} width */
  const wrap = (width) =>
    ranks
      .flatMap((row) => deal(row, Math.ceil(rowWidth(row) / width)))
      .map((row) => spread(row, Math.min(1, width / natural)));

  /** How much of the view's width the cards need: the smaller, the larger they are drawn. */
  const span = (/** @type {Card[]} */ placed) => {
    const { width, height, y } = boundsOf(placed);
    return Math.max(width, Math.max(y + height / 2, lanesEnd) * aspect);
  };
  const widths = Array.from({ length: 24 }, (_, step) => 560 * 1.12 ** step);
  const candidates = widths.map((width) => assemble(width, wrap(width)));
  // Among those that are nearly the largest, the widest has the fewest wrapped ranks.
  const least = Math.min(...candidates.map(span));
  let best = candidates.findLast((placed) => span(placed) <= least * 1.06) ?? [];
  if (ranked.length > 0 && span(best) > LEGIBLE_SPAN + lanesEnd * aspect) {
    const { width, rows } = fold(ranked, links, aspect);
    best = assemble(width, rows);
  }
  return new Map(best.map(({ name, x, y }) => [name, { x: Math.round(x), y: Math.round(y) }]));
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

/**
 * Rows of the view's shape that leave about as much room for arcs as the cards take.
 * @param {Card[]} cards
 * @param {Arc[]} arcs
 * @param {number} aspect
 */
function fold(cards, arcs, aspect) {
  const pitch = Math.ceil(rowHeight(cards)) + ROW_GAP.least;
  const width = Math.max(LEGIBLE_SPAN, Math.sqrt(2 * rowWidth(cards) * pitch * aspect));
  const rowCount = Math.max(1, Math.round(width / aspect / pitch));
  const settled = anneal(cards, arcs, { width, rows: rowCount, pitch, gap: 1.6 * COLUMN_GAP });
  settled.sort((a, b) => a.y - b.y || a.x - b.x);
  return { width, rows: groups(settled, ({ y }) => y).map((row) => spread(row, 1)) };
}

/** @type {(row: Card[]) => number} */
const rowWidth = (row) => row.reduce((sum, card) => sum + card.width + COLUMN_GAP, -COLUMN_GAP);

/** @type {(row: Card[]) => number} */
const rowHeight = (row) => Math.max(0, ...row.map((card) => card.height));

/**
 * Deals cards out to rows in turn, so that neighbours stay close together.
 * @param {Card[]} cards
 * @param {number} count
 */
function deal(cards, count) {
  return groups(cards, (_, index) => index % count);
}

/**
 * Sets cards in reading order, in aligned columns centred on x = 0.
 * @param {Card[]} cards
 * @param {number} width
 */
function grid(cards, width) {
  const pitch = Math.max(0, ...cards.map((card) => card.width)) + 1.5 * COLUMN_GAP;
  const most = Math.max(1, Math.floor((width + COLUMN_GAP) / pitch));
  const columns = Math.ceil(cards.length / Math.ceil(cards.length / most));
  const placed = cards.map((card, index) => ({ ...card, x: ((index % columns) - (columns - 1) / 2) * pitch }));
  return groups(placed, (_, index) => Math.floor(index / columns));
}

/**
 * Puts rows one under another, with the gap that best fills a height.
 * @param {Card[][]} rows
 * @param {number} top
 * @param {number} height
 */
function stack(rows, top, height) {
  const filled = rows.reduce((sum, row) => sum + rowHeight(row), 0);
  const gap = clamp((height - filled) / rows.length, ROW_GAP.least, ROW_GAP.most);
  let next = top + gap / 2;
  return rows.flatMap((row) => {
    const y = next + rowHeight(row) / 2;
    next += rowHeight(row) + gap;
    return row.map((card) => ({ ...card, y }));
  });
}

/**
 * Sets a tier in one row or, if it is wide and the lane has room, in two with the causes above.
 * @param {Card[]} cards
 * @param {{top: number, bottom: number}} lane
 * @param {number} width
 * @param {number} squeeze
 */
function fillLane(cards, { top, bottom }, width, squeeze) {
  const twoRows = rowWidth(cards) > width && 3 * rowHeight(cards) < bottom - top;
  const byRank = cards.toSorted((a, b) => a.y - b.y);
  const half = Math.ceil(cards.length / 2);
  const rows = twoRows ? [byRank.slice(0, half), byRank.slice(half)] : [byRank];
  return rows.flatMap((row, index) => {
    const y = top + ((index + 0.5) * (bottom - top)) / rows.length;
    row.sort((a, b) => a.x - b.x);
    return spread(row, squeeze).map((card) => ({ ...card, y }));
  });
}
