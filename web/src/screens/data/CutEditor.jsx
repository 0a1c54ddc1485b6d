/** @import { Histogram } from "../../engine/protocol" */
import { useRef, useState } from "preact/hooks";
import { Bars } from "./Bars.jsx";

const NUDGES = new Map([
  ["ArrowLeft", -1],
  ["ArrowDown", -1],
  ["ArrowRight", 1],
  ["ArrowUp", 1],
  ["PageDown", -10],
  ["PageUp", 10],
]);

/** The power of ten that gives a cut from 100 to 1,000 places. @param {Histogram} histogram */
const stepOf = ({ min, max }) => 10 ** Math.floor(Math.log10((max - min || 1) / 100));

/** @type {(value: number, histogram: Histogram) => number} */
export const rounded = (value, histogram) =>
  Number((Math.round(value / stepOf(histogram)) * stepOf(histogram)).toPrecision(15));

/**
 * A histogram whose cuts move by pointer or keys. A move is reported once, when it ends.
 * @param {{ histogram: Histogram, cuts: number[], onCommit: (cuts: number[]) => Promise<void> }} props
 */
export function CutEditor({ histogram, cuts, onCommit }) {
  const { min, max, counts } = histogram;
  const [draft, setDraft] = useState(/** @type {number[] | undefined} */ (undefined));
  const plot = useRef(/** @type {HTMLDivElement | null} */ (null));
  const unsent = useRef(/** @type {number[] | undefined} */ (undefined));
  const shown = draft ?? cuts;
  const step = stepOf(histogram);

  /** A cut stops short of its neighbours. @type {(i: number, to: number) => void} */
  function move(i, to) {
    const [low, high] = [shown[i - 1] ?? min, shown[i + 1] ?? max];
    const value = rounded(Math.max(low + step, Math.min(high - step, to)), histogram);
    if (value <= low || value >= high || value === shown[i]) return;
    unsent.current = shown.with(i, value);
    setDraft(unsent.current);
  }
  async function finish() {
    const sent = unsent.current;
    unsent.current = undefined;
    if (!sent) return;
    await onCommit(sent);
    setDraft((latest) => (latest === sent ? undefined : latest));
  }

  return (
    <figure class="cut-editor">
      <div ref={plot}>
        <Bars counts={counts} />
        {shown.map((cut, i) => (
          <div
            key={i}
            class="cut"
            style={{ "--at": `${100 * Math.max(0, Math.min(1, (cut - min) / (max - min)))}%` }}
            role="slider"
            tabIndex={0}
            aria-label={`Cut ${i + 1}`}
            aria-valuemin={min}
            aria-valuemax={max}
            aria-valuenow={cut}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => {
              if (!plot.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
              const { x, width } = plot.current.getBoundingClientRect();
              move(i, min + ((event.clientX - x) / width) * (max - min));
            }}
            onLostPointerCapture={finish}
            onKeyDown={(event) => {
              const nudge = NUDGES.get(event.key);
              if (!nudge) return;
              event.preventDefault();
              move(i, cut + nudge * step);
            }}
            onKeyUp={finish}
            onBlur={finish}
          >
            <span>{cut}</span>
          </div>
        ))}
      </div>
      <figcaption>
        <small>{min}</small>
        <small>Drag a cut to move it</small>
        <small>{max}</small>
      </figcaption>
    </figure>
  );
}
