/** @import { Distribution, PairState } from "../project/distribution.js" */
import { useRef } from "preact/hooks";
import { percent } from "../base/words.js";
import { inWholePercents } from "../project/distribution.js";
import "./triangle.css";

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 224, 26, 150];
const WIDTH = LEFT + RIGHT;
const MIDDLE = WIDTH / 2;
const STEP = 6;
const NUDGES = new Map([
  ["ArrowLeft", { x: -STEP, y: 0 }],
  ["ArrowRight", { x: STEP, y: 0 }],
  ["ArrowUp", { x: 0, y: -STEP }],
  ["ArrowDown", { x: 0, y: STEP }],
]);

/** @param {Distribution} p */
const pointOf = (p) => ({
  x: p.forward * LEFT + p.reverse * RIGHT + p.none * MIDDLE,
  y: TOP + p.none * (BOTTOM - TOP),
});

/** @param {{ x: number, y: number }} point */
function distributionAt({ x, y }) {
  const none = Math.max(0, y - TOP) / (BOTTOM - TOP); // a tap on a label means its corner
  const reverse = (x - LEFT) / (RIGHT - LEFT) - none / 2;
  return inWholePercents({ forward: 1 - none - reverse, reverse, none });
}

/** @param {Distribution} p */
const spot = (p) => `${pointOf(p).x},${pointOf(p).y}`;
const CENTRE = spot({ forward: 1 / 3, reverse: 1 / 3, none: 1 / 3 });
const TOP_SIDE = spot({ forward: 0.5, reverse: 0.5, none: 0 });
const LEFT_SIDE = spot({ forward: 0.5, reverse: 0, none: 0.5 });
const RIGHT_SIDE = spot({ forward: 0, reverse: 0.5, none: 0.5 });

/** The region in which each state is the likeliest. */
const REGIONS = {
  forward: `${LEFT},${TOP} ${TOP_SIDE} ${CENTRE} ${LEFT_SIDE}`,
  reverse: `${RIGHT},${TOP} ${TOP_SIDE} ${CENTRE} ${RIGHT_SIDE}`,
  none: `${MIDDLE},${BOTTOM} ${LEFT_SIDE} ${CENTRE} ${RIGHT_SIDE}`,
};

/**
 * Three probabilities as one point: the nearer a corner, the likelier its state.
 * @param {{ value: Distribution, labels: Record<PairState, string>, onChange: (value: Distribution, gesture?: symbol) => void }} props
 */
export function Triangle({ value, labels, onChange }) {
  const gesture = useRef(/** @type {symbol | undefined} */ (undefined));
  const point = pointOf(value);

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function follow(event) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = event.currentTarget.getBoundingClientRect();
    const scale = WIDTH / box.width;
    onChange(
      distributionAt({ x: (event.clientX - box.x) * scale, y: (event.clientY - box.y) * scale }),
      gesture.current,
    );
  }

  return (
    <div
      class="triangle"
      role="slider"
      tabIndex={0}
      aria-label="Strength and direction of the belief"
      aria-valuenow={Math.round(100 * value.forward)}
      aria-valuetext={`${percent(value.forward)} forward, ${percent(value.reverse)} reverse, ${percent(value.none)} no link`}
      onPointerDown={(event) => {
        gesture.current = Symbol("drag");
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={follow}
      onKeyDown={(event) => {
        const nudge = NUDGES.get(event.key);
        if (!nudge) return;
        event.preventDefault();
        if (!event.repeat) gesture.current = Symbol("key");
        onChange(distributionAt({ x: point.x + nudge.x, y: point.y + nudge.y }), gesture.current);
      }}
    >
      <svg viewBox={`0 0 ${WIDTH} 176`} aria-hidden="true">
        <polygon points={REGIONS.forward} fill-opacity={0.06 + 0.3 * value.forward} />
        <polygon points={REGIONS.reverse} fill-opacity={0.06 + 0.3 * value.reverse} />
        <polygon points={REGIONS.none} fill-opacity={0.06 + 0.3 * value.none} />
        <text x={LEFT} y={TOP - 11}>
          {labels.forward}
        </text>
        <text x={RIGHT} y={TOP - 11}>
          {labels.reverse}
        </text>
        <text x={MIDDLE} y={BOTTOM + 20}>
          {labels.none}
        </text>
        <circle cx={point.x} cy={point.y} r={8} />
      </svg>
    </div>
  );
}
