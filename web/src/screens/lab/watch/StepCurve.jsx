/** @import { ClimbStep, PCStep } from "../../../project/searchLog.js" */
import { decimal } from "../../../base/words.js";

/**
 * A height for each step, from 0 at the top to 100, with the words of its axis and the steps that get a rule.
 * @typedef {{ heights: number[], axis: [top: string, name: string, bottom: string], ruled: number[], title: string }} Curve
 */

/**
 * The course of a search, which is also the slider that picks a step.
 * @param {{ curve: Curve, at: number, onSeek: (step: number) => void }} props
 */
export function StepCurve({ curve: { heights, axis, ruled, title }, at, onSeek }) {
  const points = heights.map((y, i) => ({ x: (100 * i) / Math.max(1, heights.length - 1), y }));
  const line = (/** @type {typeof points} */ part) => part.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div class="score-curve" title={title}>
      <div class="axis" aria-hidden="true">
        <span>{axis[0]}</span>
        <span>{axis[1]}</span>
        <span>{axis[2]}</span>
      </div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rules" d={`M0 0H100M0 100H100${ruled.map((i) => `M${points[i].x} 0V100`).join("")}`} />
          <polyline class="ahead" points={line(points.slice(at))} />
          <polyline points={line(points.slice(0, at + 1))} />
        </svg>
        <span class="marker" style={{ left: `${points[at].x}%`, "--y": `${points[at].y}%` }} />
        <input
          type="range"
          aria-label="Step"
          max={heights.length - 1}
          value={at}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <span class="focus-ring" />
      </div>
    </div>
  );
}

/**
 * Height is the logarithm of the distance below the best score, or else the first few moves would flatten all the rest.
 * @type {(steps: ClimbStep[]) => Curve}
 */
export function scoreCurve(steps) {
  const totals = steps.map(({ score }) => score.total);
  const [best, worst] = [totals.reduce((a, b) => Math.max(a, b)), totals.reduce((a, b) => Math.min(a, b))];
  return {
    heights: totals.map((total) => (100 * Math.log1p(best - total)) / (Math.log1p(best - worst) || 1)),
    axis: [decimal(best, 1), "log scale", decimal(worst, 1)],
    ruled: [...steps.keys()].filter((i) => steps[i].kind === "draw"),
    title: "The scale is stretched near the best score.",
  };
}

/** @type {(steps: PCStep[]) => Curve} */
export function linkCurve(steps) {
  const most = steps[0].links;
  const stages = steps.map(({ kind, test }) => (kind === "test" ? test?.given.length : kind));
  return {
    heights: steps.map(({ links }) => 100 * (1 - links / (most || 1))),
    axis: [decimal(most), "links", "0"],
    ruled: [...steps.keys()].filter((i) => i > 1 && stages[i] !== stages[i - 1]),
    title: "The links that are left. A rule marks each larger set of given variables, and each later stage.",
  };
}
