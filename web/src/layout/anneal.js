/** @import { Arc, Box, Card, Point } from "./types.js" */
import { boundsOf, clamp } from "./geometry.js";

/** What each flaw of a drawing costs, in pixels of arc length. */
const COST = { crossing: 70, hiddenArc: 220, levelArc: 140, risingArc: 320, overlap: 1500 };
const COLDEST = 6;
const MOVES_PER_CARD = 1500;

/** Past this many cards and arcs, it takes too long to look for crossings and hidden arcs. */
const THOROUGH_LIMIT = 200;

/**
 * Folds a drawing into fewer rows by simulated annealing (after Davidson and Harel, 1996). Arcs
 * are kept short, falling, uncrossed and clear of cards as far as the room allows. The same input
 * gives the same rows; cards in a row may still be too close.
 * @param {Card[]} start
 * @param {Arc[]} arcs
 * @param {{width: number, rows: number, pitch: number, gap: number}} room Centred on x = 0.
 * @returns {Card[]} With each y a multiple of the pitch.
 */
export function anneal(start, arcs, { width, rows, pitch, gap }) {
  const bounds = boundsOf(start);
  const cards = start.map((card) => ({
    name: card.name,
    width: card.width,
    height: card.height,
    x: ((card.x - bounds.x) / bounds.width) * width,
    y: Math.floor(((card.y - bounds.y) / bounds.height + 0.5) * rows) * pitch,
  }));
  const byName = new Map(cards.map((card) => [card.name, card]));
  const links = arcs.flatMap(({ from, to }) => {
    const [a, b] = [byName.get(from), byName.get(to)];
    return a && b ? [{ a, b }] : [];
  });
  const linksOf = cards.map((card) => links.filter(({ a, b }) => a === card || b === card));
  const inRow = Array.from({ length: rows }, (_, row) => new Set(cards.filter(({ y }) => y === row * pitch)));
  const thorough = cards.length + links.length <= THOROUGH_LIMIT;

  /**
   * The part of the whole cost that depends on one card. Counting stops at a limit.
   * @param {number} index
   * @param {number} limit
   */
  function costOf(index, limit) {
    const card = cards[index];
    let cost = 0;
    for (const { a, b } of linksOf[index]) {
      cost += Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
      if (b.y <= a.y) cost += b.y === a.y ? COST.levelArc : COST.risingArc;
    }
    for (const other of inRow[card.y / pitch]) {
      if (other === card) continue;
      const overlap = (other.width + card.width) / 2 + gap - Math.abs(other.x - card.x);
      if (overlap > 0) cost += COST.overlap * Math.min(1, overlap / (2 * gap));
    }
    if (!thorough) return cost;
    for (const { a, b } of linksOf[index]) {
      if (cost > limit) return cost;
      for (const other of cards) if (hides(other, a, b)) cost += COST.hiddenArc;
      for (const link of links) if (crosses(a, b, link.a, link.b)) cost += COST.crossing;
    }
    for (const { a, b } of links) if (hides(card, a, b)) cost += COST.hiddenArc;
    return cost;
  }

  const random = seededRandom();
  const hottest = width / 3;
  const moves = MOVES_PER_CARD * cards.length;
  for (let move = 0; move < moves; move++) {
    const progress = move / moves;
    const index = Math.floor(random() * cards.length);
    const card = cards[index];
    const { x, y } = card;
    const temperature = hottest * (COLDEST / hottest) ** progress;
    const limit = costOf(index, Infinity) - temperature * Math.log(random());
    const reach = random() ** 2 * width;
    card.x = clamp(x + (2 * random() - 1) * reach, (card.width - width) / 2, (width - card.width) / 2);
    card.y = clamp(y / pitch + Math.round((2 * random() - 1) * (0.7 + reach / pitch)), 0, rows - 1) * pitch;
    if (costOf(index, limit) > limit) Object.assign(card, { x, y });
    if (card.y === y) continue;
    inRow[y / pitch].delete(card);
    inRow[card.y / pitch].add(card);
  }
  return cards;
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
    2 * Math.abs(side(a, b, card)) < dx * (card.height + 10) + dy * (card.width + 10)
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
