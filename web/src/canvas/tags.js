/** @import { Box, Curve, Point, Size } from "../layout/types.js" */
/** @import { Mark } from "./types.js" */
import { between, distance, pointAt } from "../layout/geometry.js";
import { Grid } from "./grid.js";

/** How far along its line a tag may sit, the best first. */
const SPOTS = Array.from({ length: 37 }, (_, i) => 0.5 + (i % 2 ? -1 : 1) * Math.ceil(i / 2) * 0.025);
const GAP = 2;
/** The side of a square that holds any arrowhead. */
const HEAD = 12;
/** A tag that hangs to one side keeps its line this far inside its end. */
const GRIP = 7;
const SAMPLE_GAP = 5;
/** Among more lines than this a tag cannot hope to avoid them, and does not try. */
const MAX_LINES_AVOIDED = 200;

/** @typedef {{ id: string, curve: Curve, heads: (0 | 3)[] }} Line `heads` are the ends that have one */
/** @typedef {Box & { form: number }} PlacedTag `form` is the index of the size that found room */

/** What is left of a tag that is short of room. @param {Mark[]} marks */
export const majorMarks = (marks) =>
  marks
    .filter(({ isMinor }) => !isMinor)
    .filter(({ isDivider }, i, kept) => !isDivider || (i + 1 < kept.length && !kept[i + 1].isDivider))
    .filter(({ isDivider }, i) => !isDivider || i > 0);

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

/** @type {(curve: Curve, end: 0 | 3) => Box} */
function headAt(curve, end) {
  const [tip, behind] = [curve[end], curve[end === 0 ? 1 : 2]];
  return { ...between(tip, behind, HEAD / 2 / (distance(tip, behind) || 1)), width: HEAD, height: HEAD };
}

/** @type {(curve: Curve) => Point[]} */
function pointsOf(curve) {
  const count = Math.ceil(distance(curve[0], curve[3]) / SAMPLE_GAP) + 1;
  return Array.from({ length: count + 1 }, (_, i) => pointAt(curve, i / count));
}

/**
 * Puts each tag on its line, clear of cards, heads and other tags. It takes the fullest form that no other line
 * touches; failing that, one whose middle no other line crosses. A tag with no such room is left out.
 * @param {Map<string, Size[]>} forms by line, the fullest first
 * @param {Line[]} lines
 * @param {Box[]} cards
 */
export function placeTags(forms, lines, cards) {
  /** @type {Map<string, PlacedTag>} */
  const tags = new Map();
  if (forms.size === 0) return tags;

  /** @type {Grid<Box>} */
  const taken = new Grid(GAP);
  /** @type {Grid<Box & { id: string }>} */
  const inked = new Grid(GAP);
  for (const card of cards) taken.add(card);
  for (const { id, curve, heads } of lines) {
    for (const end of heads) taken.add(headAt(curve, end));
    if (lines.length > MAX_LINES_AVOIDED) continue;
    for (const { x, y } of pointsOf(curve)) inked.add({ x, y, width: 0, height: 0, id });
  }

  /** @type {(line: Line, tag: PlacedTag, core: Box) => boolean} */
  const fits = ({ id }, tag, core) =>
    !taken.some(tag, (box) => overlap(tag, box)) && !inked.some(core, (dot) => dot.id !== id && overlap(core, dot));

  /** @type {(line: Line) => PlacedTag | undefined} */
  function place(line) {
    const spots = SPOTS.map((t) => pointAt(line.curve, t));
    for (const [form, size] of (forms.get(line.id) ?? []).entries()) {
      const slack = size.width / 2 - GRIP;
      for (const shift of [0, slack / 2, -slack / 2, slack, -slack]) {
        for (const { x, y } of spots) {
          const tag = { x: x + shift, y, ...size, form };
          if (fits(line, tag, tag)) return tag;
        }
      }
      for (const spot of spots) {
        const tag = { ...spot, ...size, form };
        if (fits(line, tag, { ...tag, width: Math.min(size.width, size.height) })) return tag;
      }
    }
  }

  // Short lines have the least choice, so they choose first.
  const length = (/** @type {Line} */ { curve }) => distance(curve[0], curve[3]);
  for (const line of lines.filter(({ id }) => forms.has(id)).sort((a, b) => length(a) - length(b))) {
    const tag = place(line);
    if (!tag) continue;
    tags.set(line.id, tag);
    taken.add(tag);
  }
  return tags;
}
