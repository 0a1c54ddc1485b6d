/** @import { Size } from "./types.js" */
import { lettersOf, wrap } from "./wrap.js";

export const TITLE_FONT = { size: 15, weight: 500 };
export const LINE_HEIGHT = 18;
const PADDING = { x: 11, y: 8 };
const MIN_WIDTH = 56;

/** A name wraps at this width, or at more if its lines would otherwise make a block taller than BLOCK_ASPECT allows. */
const WRAP_WIDTH = 150;
const BLOCK_ASPECT = 4;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @type {Map<string, Size & {lines: string[]}>} */
const titles = new Map();

/**
 * The width of a text in the page's font.
 * @param {string} text
 * @param {number} [size] In pixels.
 */
export function textWidth(text, size = TITLE_FONT.size) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    const family = getComputedStyle(document.documentElement).getPropertyValue("--font");
    ruler.font = `${TITLE_FONT.weight} ${TITLE_FONT.size}px ${family}`;
  }
  return (ruler.measureText(text).width * size) / TITLE_FONT.size;
}

/**
 * Cuts the middle out of a long name, since the names in a table often differ only at one end.
 * @param {string} name
 * @param {number} width The room for it.
 * @param {number} [size] Of the font.
 */
export function shorten(name, width, size) {
  if (textWidth(name, size) <= width) return name;
  const letters = lettersOf(name);
  let text = "…";
  for (let kept = 2; kept < letters.length; kept++) {
    const tail = Math.floor(kept / 2);
    const longer = [...letters.slice(0, kept - tail), "…", ...letters.slice(-tail)].join("");
    if (textWidth(longer, size) > width) break;
    text = longer;
  }
  return text;
}

/**
 * A text in even lines, with none of it left out.
 * @param {string} text
 * @param {number} [size] Of the font.
 */
export function wrapped(text, size) {
  const measure = (/** @type {string} */ part) => textWidth(part, size);
  const width = Math.max(WRAP_WIDTH, Math.sqrt(measure(text) * LINE_HEIGHT * BLOCK_ASPECT));
  const lines = wrap(text, width, measure);
  return { lines, width: Math.ceil(Math.max(...lines.map((line) => measure(line.trimEnd())))) };
}

/**
 * A name as its card shows it, and the room that takes.
 * @param {string} name
 */
export function cardTitle(name) {
  let title = titles.get(name);
  if (!title) {
    const { lines, width } = wrapped(name);
    title = { lines, width: width + 2 * PADDING.x, height: lines.length * LINE_HEIGHT + 2 * PADDING.y };
    titles.set(name, title);
  }
  return title;
}

/**
 * @param {string} name
 * @param {{ size: (name: string) => Size }} [detail] The body under the title.
 * @returns {Size}
 */
export function cardSize(name, detail) {
  const [title, body] = [cardTitle(name), detail?.size(name) ?? { width: 0, height: 0 }];
  return { width: Math.max(MIN_WIDTH, title.width, body.width), height: title.height + body.height };
}
