/** @import { Arc, Box, Card, Point } from "./types.js" */
import { boundsOf, clamp } from "./geometry.js";
import { COLUMN_GAP } from "./spread.js";

/**
 * @typedef {{cards: Card[], rows: number[]}} Band Some cards, and the heights at which they may lie.
 * @typedef {{a: Card, b: Card}} Link
 */

/** What each flaw of a drawing costs, in pixels of arc length. */
const COST = {
  crossing: 130,
  sharpAngle: 110,
  hiddenArc: 380,
  shortArc: 200,
  levelArc: 170,
  risingArc: 360,
  overlap: 2500,
};
const COLDEST = 0.5;
const MOVES = { perCard: 1500, least: 30_000 };

/** Centres lie on a grid this fine, so that cards line up. */
const GRID = 20;

/** The gap that an arc within a row needs for a tag and a head. */
const LEVEL_GAP = 72;

/** Arcs that leave a card less than 14° apart crowd each other's tags and heads. */
const SHARP_COSINE = 0.97;

/** Past this many cards and arcs, it takes too long to look for crossings and hidden arcs. */
const THOROUGH_LIMIT = 200;

/**
 * Shares cards among rows by simulated annealing (after Davidson and Harel, 1996). Arcs are kept short, falling,
 * uncrossed and clear of cards as far as the room allows. The same input gives the same rows; cards in a row may
 * still be too close.
 * @param {Band[]} bands
 * @param {Arc[]} arcs
 * @param {number} width Centred on x = 0.
 * @returns {Card[][]} The cards of each band.
 */
export function anneal(bands, arcs, width) {
  const placed = bands.map((band) => scaledInto(band, width));
  const cards = placed.flat();
  const rowsOf = bands.flatMap((band) => band.cards.map(() => band.rows));
  const byName = new Map(cards.map((card) => [card.name, card]));
  const links = arcs.flatMap(({ from, to }) => {
    const [a, b] = [byName.get(from), byName.get(to)];
    return a && b ? [{ a, b }] : [];
  });
  const linksOf = cards.map((card) => links.filter(({ a, b }) => a === card || b === card));
  const inRow = new Map(
    bands.flatMap(({ rows }) => rows.map((y) => [y, new Set(cards.filter((card) => card.y === y))])),
  );
  const thorough = cards.length + links.length <= THOROUGH_LIMIT;

  /**
   * The part of the whole cost that depends on one card. Counting stops at a limit.
   * @param {number} index
   * @param {number} limit
   */
  function costOf(index, limit) {
    const card = cards[index];
    // A slight pull to the middle keeps the parts of a graph together.
    let cost = Math.abs(card.x) / 20;
    for (const link of linksOf[index]) cost += arcCost(link);
    for (const other of inRow.get(card.y) ?? []) {
      const overlap = 1.2 * COLUMN_GAP - gapBetween(card, other);
      if (other !== card && overlap > 0) cost += COST.overlap * Math.min(1, overlap / (3 * COLUMN_GAP));
    }
    if (!thorough) return cost;
    for (const own of linksOf[index]) {
      if (cost > limit) return cost;
      for (const other of cards) if (hides(other, own.a, own.b)) cost += COST.hiddenArc;
      for (const link of links) if (link !== own) cost += meetingCost(own, link, card);
    }
    for (const { a, b } of links) if (hides(card, a, b)) cost += COST.hiddenArc;
    return cost;
  }

  const random = seededRandom();
  const hottest = width / 2;
  const moves = cards.length > 0 ? Math.max(MOVES.least, MOVES.perCard * cards.length) : 0;
  for (let move = 0; move < moves; move++) {
    const index = Math.floor(random() * cards.length);
    const [card, rows] = [cards[index], rowsOf[index]];
    const { x, y } = card;
    const temperature = hottest * (COLDEST / hottest) ** (move / moves);
    const limit = costOf(index, Infinity) - temperature * Math.log(random());
    const reach = random() ** 2;
    const edge = Math.max(0, Math.floor((width - card.width) / 2 / GRID));
    card.x = GRID * clamp(Math.round((x + (2 * random() - 1) * (GRID + reach * width)) / GRID), -edge, edge);
    card.y =
      rows[clamp(rows.indexOf(y) + Math.round((2 * random() - 1) * (0.7 + reach * rows.length)), 0, rows.length - 1)];
    if (costOf(index, limit) > limit) Object.assign(card, { x, y });
    if (card.y === y) continue;
    inRow.get(y)?.delete(card);
    inRow.get(card.y)?.add(card);
  }
  return placed;
}

/** Copies of a band's cards, in its rows but otherwise as they lay. @type {(band: Band, width: number) => Card[]} */
function scaledInto({ cards, rows }, width) {
  const bounds = boundsOf(cards);
  return cards.map((card) => ({
    name: card.name,
    width: card.width,
    height: card.height,
    x: ((card.x - bounds.x) / bounds.width) * width,
    y: rows[Math.floor(((card.y - bounds.y) / bounds.height + 0.5) * rows.length)],
  }));
}

/** @type {(a: Box, b: Box) => number} */
const gapBetween = (a, b) => Math.abs(a.x - b.x) - (a.width + b.width) / 2;

/** @param {Link} link */
function arcCost({ a, b }) {
  const length = Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  if (a.y === b.y) return length + COST.levelArc + (gapBetween(a, b) < LEVEL_GAP ? COST.shortArc : 0);
  // An arc that is nearly upright looks like a mistake.
  return length + (b.y < a.y ? COST.risingArc : 0) + Math.min(Math.abs(a.x - b.x), GRID) / 2;
}

/**
 * What two arcs cost by crossing, or by meeting at a sharp angle. Two that meet at the moved card are counted twice,
 * and so at half.
 * @type {(one: Link, other: Link, moved: Card) => number}
 */
function meetingCost({ a, b }, { a: c, b: d }, moved) {
  const shared = a === c || a === d ? a : b === c || b === d ? b : undefined;
  if (!shared) return crosses(a, b, c, d) ? COST.crossing : 0;
  const p = shared === a ? b : a;
  const q = shared === c ? d : c;
  const dot = (p.x - shared.x) * (q.x - shared.x) + (p.y - shared.y) * (q.y - shared.y);
  const isSharp = dot > SHARP_COSINE * Math.sqrt(dot ** 2 + side(shared, p, q) ** 2);
  return isSharp ? COST.sharpAngle / (shared === moved ? 2 : 1) : 0;
}

/**
 * Twice the signed area of a triangle: its sign tells on which side of a → b the point lies.
 * @type {(a: Point, b: Point, point: Point) => number}
 */
const side = (a, b, point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** @type {(a: Point, b: Point, c: Point, d: Point) => boolean} */
const crosses = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

/**
 * Whether the line between two other cards runs through a card.
 * @type {(card: Box, a: Box, b: Box) => boolean}
 */
function hides(card, a, b) {
  if ((card.y - a.y) * (card.y - b.y) > 0 || card === a || card === b) return false;
  const [dx, dy] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  return (
    Math.abs(2 * card.x - a.x - b.x) < dx + card.width &&
    2 * Math.abs(side(a, b, card)) < dx * (card.height + 20) + dy * (card.width + 20)
  );
}

/** The Lehmer generator of Park and Miller, as Math.random takes no seed. */
function seededRandom() {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}
