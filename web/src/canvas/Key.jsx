/** @import { CanvasEdge, KeyEntry } from "./types.js" */
/** @import { Curve } from "../layout/types.js" */
import { groups } from "../base/groups.js";
import { Arrow } from "./Arrow.jsx";
import { marksOf } from "./Tag.jsx";

const [WIDTH, HEIGHT] = [32, 12];
const SAMPLE = /** @type {Curve} */ ([1, 11, 21, 31].map((x) => ({ x, y: HEIGHT / 2 })));

/** @type {(look: Pick<CanvasEdge, "head" | "line" | "tone" | "faint">, lag?: number) => KeyEntry["sample"]} */
export const lineSample = ({ head, line, tone, faint }, lag) => (
  <svg width={WIDTH} height={HEIGHT} aria-hidden="true">
    <g stroke-linecap="round" style={{ color: `var(--${tone})`, opacity: faint ? 0.45 : 1 }}>
      <Arrow curve={SAMPLE} head={head} line={line} weight={0.25} lag={lag} />
    </g>
  </svg>
);

/** @type {(entries: KeyEntry[]) => KeyEntry[]} */
const distinct = (entries) =>
  groups(entries, ({ meaning }) => meaning)
    .map(([first]) => first)
    .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || a.meaning.localeCompare(b.meaning, "en"));

/** Explains just the lines and marks that occur among some edges. @type {(edges: CanvasEdge[]) => KeyEntry[]} */
export function keyTo(edges) {
  const kinds = groups(edges, ({ meaning }) => meaning).map(
    (alike) => alike.find(({ head, faint }) => head !== "open" && !faint) ?? alike[0],
  );
  const lines = kinds.flatMap((edge) => (edge.meaning ? [{ meaning: edge.meaning, sample: lineSample(edge) }] : []));
  const open = edges.find(({ head, isProvisional }) => head === "open" && !isProvisional);
  const headless = open ? [{ meaning: "Direction open", sample: lineSample(open) }] : [];
  const delayed = edges.some(({ lag }) => lag)
    ? [{ meaning: "Acts later", sample: lineSample({ head: "arrow", line: "solid", tone: "muted" }, 1) }]
    : [];
  const marks = edges
    .flatMap(marksOf)
    .flatMap(({ meaning, rank, ...mark }) => (meaning ? [{ meaning, rank, mark }] : []));
  return [...distinct(lines), ...headless, ...delayed, ...distinct(marks)];
}

/** The key at the foot of a canvas. A saved picture copies it. @param {{ entries: KeyEntry[], label?: string }} props */
export function Key({ entries, label = "Key" }) {
  return (
    <div class="legend">
      <ul aria-label={label}>
        {entries.map(({ sample, mark, meaning }) => (
          <li key={meaning}>
            {sample}
            {mark && <b style={{ color: `var(--${mark.tone ?? "ink"})` }}>{mark.text}</b>} <span>{meaning}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
