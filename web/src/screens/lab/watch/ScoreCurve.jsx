/** @import { TraceStep } from "../../../engine/protocol" */
import { useMemo } from "preact/hooks";
import { decimal } from "../../../base/words.js";

/**
 * The score at each step, which is also the slider that picks one. Height is the logarithm of the distance below the
 * best score, or else the first few moves would flatten all the rest.
 * @param {{ steps: TraceStep[], at: number, onSeek: (step: number) => void }} props
 */
export function ScoreCurve({ steps, at, onSeek }) {
  const { points, best, worst, draws } = useMemo(() => plot(steps), [steps]);
  const line = (/** @type {typeof points} */ part) => part.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div class="score-curve" title="The scale is stretched near the best score.">
      <div class="axis" aria-hidden="true">
        <span>{decimal(best, 1)}</span>
        <span>log scale</span>
        <span>{decimal(worst, 1)}</span>
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rules" d={`M0 0H100M0 100H100${draws.map(({ x }) => `M${x} 0V100`).join("")}`} />
          <polyline class="ahead" points={line(points.slice(at))} />
          <polyline points={line(points.slice(0, at + 1))} />
        </svg>
        <span class="marker" style={{ left: `${points[at].x}%`, "--y": `${points[at].y}%` }} />
        <input
          type="range"
          aria-label="Step"
          max={steps.length - 1}
          value={at}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <span class="focus-ring" />
      </div>
    </div>
  );
}

/** Places the steps in a square of side 100. @param {TraceStep[]} steps */
function plot(steps) {
  const totals = steps.map(({ score }) => score.total);
  const [best, worst] = [totals.reduce((a, b) => Math.max(a, b)), totals.reduce((a, b) => Math.min(a, b))];
  const points = totals.map((total, i) => ({
    x: (100 * i) / Math.max(1, steps.length - 1),
    y: (100 * Math.log1p(best - total)) / (Math.log1p(best - worst) || 1),
  }));
  return { points, best, worst, draws: points.filter((_, i) => steps[i].kind === "draw") };
}
