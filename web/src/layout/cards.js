/** @import { Size } from "./types.js" */

export const TITLE_HEIGHT = 34;
export const TITLE_FONT = { size: 14, weight: 500 };
const TITLE_MAX_WIDTH = 190;
const PADDING = 13;
const MIN_WIDTH = 56;

/** Of a card that shows only its name. */
export const MAX_CARD_WIDTH = TITLE_MAX_WIDTH + 2 * PADDING;

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @type {Map<string, {text: string, width: number}>} */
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

/** A flag, or a character with its accents and joined emoji. Firefox 115 has no Intl.Segmenter. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/**
 * Cuts the middle out of a long name, since the names in a table often differ only at one end.
 * @param {string} name
 * @param {number} width The room for it.
 * @param {number} [size] Of the font.
 */
export function shorten(name, width, size) {
  if (textWidth(name, size) <= width) return name;
  const letters = name.match(LETTER) ?? [];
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
 * A name as its card shows it.
 * @param {string} name
 */
export function cardTitle(name) {
  let title = titles.get(name);
  if (!title) {
    const text = shorten(name, TITLE_MAX_WIDTH);
    title = { text, width: Math.ceil(textWidth(text)) };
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
  const body = detail?.size(name) ?? { width: 0, height: 0 };
  return {
    width: Math.max(MIN_WIDTH, cardTitle(name).width + 2 * PADDING, body.width),
    height: TITLE_HEIGHT + body.height,
  };
}
