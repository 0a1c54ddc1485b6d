// Text in a chart, which takes more lines rather than lose a letter.
import { textWidth } from "../layout/cards.js";
import { wrap } from "../layout/wrap.js";

/** @typedef {{ lines: string[], size: number, width: number, height: number }} Block */

/** How much wider bold text may be than textWidth says. */
export const BOLDER = 1.15;
const LEADING = 1.25;

/** A text in lines that fit a width. @type {(text: string, room: number, size: number, isBold?: boolean) => Block} */
export function blockOf(text, room, size, isBold = false) {
  const measure = (/** @type {string} */ part) => (isBold ? BOLDER : 1) * textWidth(part, size);
  const lines = text ? wrap(text, room, measure, 1) : [];
  const width = Math.max(0, ...lines.map((line) => measure(line.trimEnd())));
  return { lines, size, width, height: lines.length * LEADING * size };
}

/** @param {{ block: Block, x?: number, top?: number, class?: string, "text-anchor"?: string }} props */
export const Lines = ({ block: { lines, size }, x = 0, top = 0, ...rest }) =>
  lines.length > 0 && (
    <text font-size={size} {...rest}>
      {lines.map((line, i) => (
        <tspan key={i} x={x} y={top + size * (1 + i * LEADING)}>
          {line}
        </tspan>
      ))}
    </text>
  );
