// Sets a key and notes under a picture, as SVG text.
import { render } from "preact";
import { isolated } from "../base/bidi.js";
import { textWidth } from "../layout/cards.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Frame placed by its top left corner */
/** @typedef {{ text: string, isCaution?: boolean }} Note */

const [FONT_SIZE, ROW, MARGIN, SPACE, ENTRY_GAP, MIN_WIDTH] = [12, 19, 20, 6, 18, 640];

/** @param {string} text */
const widthOf = (text) => textWidth(text, FONT_SIZE);

/**
 * Breaks items into rows of at most a width.
 * @template {{ width: number }} Item
 * @param {Item[]} items
 * @param {number} gap
 * @param {number} width
 */
function inRows(items, gap, width) {
  /** @type {(Item & { x: number })[][]} */
  const rows = [];
  let x = Infinity;
  for (const item of items) {
    if (x + item.width > width) {
      rows.push([]);
      x = 0;
    }
    rows[rows.length - 1].push({ ...item, x });
    x += item.width + gap;
  }
  return rows;
}

/** @param {Element} item of a Key */
function entryOf(item) {
  const [sample, mark] = [item.querySelector("svg"), item.querySelector("b")];
  const meaning = item.querySelector("span")?.textContent ?? "";
  const markX = sample ? sample.width.baseVal.value + SPACE : 0;
  const indent = markX + (mark ? widthOf(mark.textContent ?? "") + SPACE : 0);
  return { sample, mark, markX, meaning, indent, width: indent + widthOf(meaning) };
}

/** @param {{ entry: ReturnType<typeof entryOf> & { x: number } }} props */
const Entry = ({ entry: { sample, mark, markX, meaning, indent, x } }) => (
  <g transform={`translate(${x} 0)`}>
    {sample && (
      <g
        transform="translate(0 -10)"
        ref={(group) => group?.append(.../** @type {Element} */ (sample.cloneNode(true)).children)}
      />
    )}
    {mark && (
      <text x={markX} style={{ fill: mark.style.color, fontWeight: 600 }}>
        {mark.textContent}
      </text>
    )}
    <text x={indent}>{isolated(meaning)}</text>
  </g>
);

/**
 * Adds the caption to a picture, and returns the frame that holds both.
 * @param {SVGSVGElement} svg
 * @param {Frame} drawn
 * @param {Element[]} key the items of a Key
 * @param {Note[]} notes
 * @returns {Frame}
 */
export function addCaption(svg, drawn, key, notes) {
  const entries = key.map(entryOf);
  const words = notes.map(({ text }) => text.split(" ").map((word) => ({ word, width: widthOf(word) })));
  const width = widened(drawn, [...entries, ...words.flat()]);
  const rows = [
    ...inRows(entries, ENTRY_GAP, width - 2 * MARGIN).map((row) =>
      row.map((entry) => <Entry key={entry.x} entry={entry} />),
    ),
    ...notes.flatMap(({ isCaution }, i) =>
      inRows(words[i], widthOf(" "), width - 2 * MARGIN).map((row) => (
        <text key={row} y={4} style={{ fill: `var(--${isCaution ? "warn" : "muted"})` }}>
          {row.map(({ word }) => word).join(" ")}
        </text>
      )),
    ),
  ];
  if (rows.length === 0) return drawn;
  const x = Math.round(drawn.x - (width - drawn.width) / 2);
  render(
    <g aria-label="Caption" style={{ fill: "var(--ink)", font: `${FONT_SIZE}px var(--font)` }}>
      {rows.map((row, i) => (
        <g key={i} transform={`translate(${x + MARGIN} ${drawn.y + drawn.height + (i + 1) * ROW})`}>
          {row}
        </g>
      ))}
    </g>,
    svg.appendChild(document.createElementNS(svg.namespaceURI, "g")),
  );
  return { x, y: drawn.y, width, height: drawn.height + rows.length * ROW + MARGIN };
}

/** @type {(drawn: Frame, unbroken: { width: number }[]) => number} */
const widened = (drawn, unbroken) =>
  Math.ceil(Math.max(drawn.width, MIN_WIDTH, ...unbroken.map(({ width }) => width + 2 * MARGIN)));
