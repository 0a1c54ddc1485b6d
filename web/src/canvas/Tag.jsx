/** @import { PlacedTag } from "./tags.js" */
/** @import { CanvasEdge, Mark } from "./types.js" */
/** @import { Size } from "../layout/types.js" */
import { textWidth } from "../layout/cards.js";
import { majorMarks } from "./tags.js";

const [FONT_SIZE, HEIGHT, PADDING, SPACE] = [12, 16, 5, 3.5];

/** @param {Mark} mark */
const widthOf = ({ text }) => textWidth(text, FONT_SIZE);

/** @type {(edge: CanvasEdge) => Mark[]} */
export const marksOf = ({ label, tone }) => (typeof label === "string" ? [{ text: label, tone }] : (label ?? []));

/** A tag in full and then, for want of room, without its minor marks. @param {CanvasEdge} edge */
function formsOf(edge) {
  const all = marksOf(edge);
  const major = majorMarks(all);
  return (major.length < all.length ? [all, major] : [all]).filter((marks) => marks.length > 0);
}

/** @type {(marks: Mark[]) => Size} */
const sizeOf = (marks) => ({
  width: Math.max(HEIGHT, 2 * PADDING - SPACE + marks.reduce((sum, mark) => sum + widthOf(mark) + SPACE, 0)),
  height: HEIGHT,
});

/** The room that each form of each tag needs, by edge. @type {(edges: CanvasEdge[]) => Map<string, Size[]>} */
export const tagSizes = (edges) =>
  new Map(edges.filter(({ label }) => label?.length).map((edge) => [edge.id, formsOf(edge).map(sizeOf)]));

/** The pill on an edge. The edge's own name says all that it does. @param {{edge: CanvasEdge, box: PlacedTag, faded: boolean}} props */
export function Tag({ edge, box: { x, y, width, height, form }, faded }) {
  const marks = formsOf(edge)[form];
  const widths = marks.map((mark) => widthOf(mark) + SPACE);
  const before = (/** @type {number} */ count) => widths.slice(0, count).reduce((sum, each) => sum + each, 0);
  return (
    <g
      class="edge-tag"
      data-tag={edge.id}
      data-faded={faded || undefined}
      data-flagged={edge.flagged || undefined}
      style={{ color: `var(--${edge.tone})` }}
      transform={`translate(${x} ${y})`}
      font-size={FONT_SIZE}
    >
      <title>{edge.title}</title>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      {marks.map(({ text, tone = "muted" }, i) => (
        <text
          key={i}
          x={before(i) + (widths[i] - before(marks.length)) / 2}
          dy="0.35em"
          style={{ fill: `var(--${tone})` }}
        >
          {text}
        </text>
      ))}
    </g>
  );
}
