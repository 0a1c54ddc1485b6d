/** @import { Card } from "./types.js" */
import { boundsOf } from "./geometry.js";

export const COLUMN_GAP = 36;

/** Leaves room for an arrow between a card and the one below. */
const ARROW_GAP = 38;
/** Cards whose centres differ by less in height count as one row. */
const ROW_TOLERANCE = 24;
const STRETCHES = [0.6, 0.8, 1, 1.2, 1.45, 1.75, 2.1, 2.5, 3];

/**
 * Moves a row's cards as near to their squeezed x as they can get in order and without overlap
 * (least squares, by pooling adjacent violators).
 * @param {Card[]} row
 * @param {number} squeeze
 * @returns {Card[]}
 */
export function spread(row, squeeze) {
  let used = 0;
  const packed = row.map(({ width }) => {
    used += width + COLUMN_GAP;
    return used - width / 2;
  });
  /** @type {{shift: number, count: number}[]} */
  const pools = [];
  row.forEach((card, index) => {
    let [shift, count] = [card.x * squeeze - packed[index], 1];
    for (let last = pools.at(-1); last && last.shift > shift; last = pools.at(-1)) {
      shift = (shift * count + last.shift * last.count) / (count + last.count);
      count += last.count;
      pools.pop();
    }
    pools.push({ shift, count });
  });
  const shifts = pools.flatMap(({ shift, count }) => Array(count).fill(shift));
  return row.map((card, index) => ({ ...card, x: packed[index] + shifts[index] }));
}

/**
 * Parts cards that have grown since they were placed. Rows keep their order, as do the cards in each, and are
 * stretched as wide as they can be while the whole is drawn largest.
 * @param {Card[]} cards
 * @param {number} aspect Width over height of the view to fill.
 */
export function makeRoom(cards, aspect) {
  /** @type {Card[][]} */
  const rows = [];
  for (const card of cards.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && card.y - row[0].y < ROW_TOLERANCE) row.push(card);
    else rows.push([card]);
  }
  for (const row of rows) row.sort((a, b) => a.x - b.x);
  const candidates = STRETCHES.map((stretch) => lower(rows.map((row) => spread(row, stretch))));
  const spans = candidates.map(boundsOf).map(({ width, height }) => Math.max(width, height * aspect));
  const least = Math.min(...spans);
  return candidates[spans.findLastIndex((span) => span <= least * 1.02)];
}

/**
 * Moves each row down until it clears the cards above it, and takes the later rows along.
 * @param {Card[][]} rows
 */
function lower(rows) {
  /** @type {Card[]} */
  const placed = [];
  let shift = 0;
  for (const row of rows) {
    const { y } = row[0];
    for (const card of row) {
      for (const above of placed) {
        if (Math.abs(card.x - above.x) >= (card.width + above.width + COLUMN_GAP) / 2) continue;
        shift = Math.max(shift, above.y + (above.height + card.height) / 2 + ARROW_GAP - y);
      }
    }
    placed.push(...row.map((card) => ({ ...card, y: y + shift })));
  }
  return placed;
}
