/** @import { Box } from "../layout/types.js" */

const CELL = 96;

/** @param {number} coordinate */
const cellAt = (coordinate) => Math.floor(coordinate / CELL);

/** @type {(column: number, row: number) => number} */
const keyOf = (column, row) => column * 4096 + row;

/** The cells that a box reaches. @type {(box: Box, margin: number) => number[]} */
function cellsOf({ x, y, width, height }, margin) {
  const [dx, dy] = [width / 2 + margin, height / 2 + margin];
  const keys = [];
  for (let column = cellAt(x - dx); column <= cellAt(x + dx); column++) {
    for (let row = cellAt(y - dy); row <= cellAt(y + dy); row++) keys.push(keyOf(column, row));
  }
  return keys;
}

/**
 * Files boxes by place, so that finding those nearby takes no longer in a large graph.
 * @template {Box} Item
 */
export class Grid {
  /** @type {Map<number, Item[]>} */
  #cells = new Map();

  /** @param {number} margin How far from an item a look-up still finds it. */
  constructor(margin) {
    this.margin = margin;
  }

  /** @param {Item} item */
  add(item) {
    for (const key of cellsOf(item, this.margin)) {
      const cell = this.#cells.get(key);
      if (cell) cell.push(item);
      else this.#cells.set(key, [item]);
    }
  }

  /** The items that may be near a point. @param {{ x: number, y: number }} point */
  at({ x, y }) {
    return this.#cells.get(keyOf(cellAt(x), cellAt(y))) ?? [];
  }

  /** Whether some item near a box passes a test. @param {Box} box @param {(item: Item) => boolean} test */
  some(box, test) {
    return cellsOf(box, 0).some((key) => this.#cells.get(key)?.some(test));
  }
}
