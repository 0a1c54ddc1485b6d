/** @import { Size } from "../../layout/types.js" */
/** @import { Intervals, Marginal } from "../../engine/protocol" */

import { equation, percent } from "../../base/words.js";
import { Lines } from "../../canvas/Card.jsx";
import { wrapped } from "../../layout/cards.js";

/** @typedef {{ state: string, p: number, baseline: number, interval?: { low: number, high: number } }} Share */

const [FONT_SIZE, ROW, PADDING, FIGURES, LINE, MIN_WIDTH] = [12, 20, 6, 84, 14, 140];
/** A card with more states than this shows one fewer, and says how many it leaves out. */
const MAX_ROWS = 10;

/** A variable that is set has no intervals. @type {(marginal: Marginal, intervals?: Intervals) => Share[]} */
export function sharesOf({ name, states, probabilities, baseline }, intervals) {
  const ends = intervals?.variables.find((variable) => variable.name === name);
  return states.map((state, i) => ({
    state,
    p: probabilities[i],
    baseline: baseline[i],
    interval: ends && ends.low[i] < ends.high[i] ? { low: ends.low[i], high: ends.high[i] } : undefined,
  }));
}

/** The interval in words, to follow the probability, unless its ends read the same. @param {Share} share */
export function range({ interval }) {
  const [low, high] = interval ? [percent(interval.low), percent(interval.high)] : [];
  return low === high ? "" : ` (${low} to ${high})`;
}

/** In percentage points, and empty if it rounds to none. @param {Share} share */
function change({ p, baseline }) {
  const points = Math.round(100 * Math.abs(p - baseline));
  return points === 0 ? "" : `${p > baseline ? "+" : "−"}${points}`;
}

/** All of a card's bars are as tall as its longest state needs. @type {(states: string[]) => number} */
const barHeight = (states) =>
  ROW + LINE * (Math.max(...states.map((state) => wrapped(state, FONT_SIZE).lines.length)) - 1);

/** With `isWhole`, for a saved picture, no state is left out. @type {(states: string[], isWhole: boolean) => Size} */
export function barsSize(states, isWhole) {
  const label = Math.max(...states.map((state) => wrapped(state, FONT_SIZE).width));
  const height = barHeight(states) * (isWhole ? states.length : Math.min(states.length, MAX_ROWS));
  return { width: Math.max(MIN_WIDTH, label + FIGURES + 2 * PADDING), height };
}

/**
 * The chosen state and those likeliest at the baseline, so that rows stay put while the evidence changes.
 * @type {(shares: Share[], chosen?: string) => Share[]}
 */
function foremost(shares, chosen) {
  if (shares.length <= MAX_ROWS) return shares;
  const rank = (/** @type {Share} */ share) => (share.state === chosen ? 2 : share.baseline);
  const kept = shares.toSorted((a, b) => rank(b) - rank(a)).slice(0, MAX_ROWS - 1);
  return shares.filter((share) => kept.includes(share));
}

/**
 * A variable's states as bars that can be pressed, for the body of its card.
 * @param {object} props
 * @param {string} props.name
 * @param {Share[]} props.shares
 * @param {number} props.width
 * @param {string} [props.chosen] the state that is set
 * @param {boolean} props.compared whether to show the baseline
 * @param {boolean} props.isWhole
 * @param {boolean} props.tabStop
 * @param {(state: string) => void} props.onPress
 */
export function StateBars({ name, shares, width, chosen, compared, isWhole, tabStop, onPress }) {
  const shown = isWhole ? shares : foremost(shares, chosen);
  const pitch = barHeight(shares.map(({ state }) => state));
  const inner = width - 2 * PADDING;
  return (
    <g class="state-bars" font-size={FONT_SIZE} transform={`translate(${PADDING} ${-PADDING})`}>
      {shown.map((share, row) => {
        const { state, p, baseline, interval } = share;
        const points = compared && chosen === undefined ? change(share) : "";
        const chance = percent(p) + range(share);
        const title = `${equation(name, state)}: ${chance}${points && `, ${points} points from ${percent(baseline)}`}`;
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
          <g
            key={state}
            class="state-bar"
            data-control
            role="button"
            tabindex={tabStop ? 0 : -1}
            aria-label={title}
            aria-pressed={state === chosen}
            transform={`translate(0 ${row * pitch})`}
            onClick={() => onPress(state)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" && event.key !== " ") return;
              event.preventDefault();
              onPress(state);
            }}
          >
            <title>{title}</title>
            <rect class="track" y={1} width={inner} height={pitch - 2} rx={3} />
            <rect class="share" y={1} width={inner * p} height={pitch - 2} rx={3} />
            {interval && <path class="interval" d={`M${inner * interval.low},${pitch - 2}H${inner * interval.high}`} />}
            {points && <path d={`M${inner * baseline},${pitch - 2.5}l3,3.5h-6z`} />}
            <text>
              <Lines lines={wrapped(state, FONT_SIZE).lines} x={5} y={pitch / 2} pitch={LINE} />
            </text>{" "}
            <text class="value" x={inner - 4} y={pitch / 2} dy="0.35em">
              {percent(p)}
            </text>{" "}
            <text class="change" x={inner - 44} y={pitch / 2} dy="0.35em">
              {points}
            </text>
          </g>
        );
      })}
      {shown.length < shares.length && (
        <text class="more" x={5} y={(shown.length + 0.5) * pitch} dy="0.35em">
          <title>Select the variable to see all its states</title>
          and {shares.length - shown.length} more
        </text>
      )}
    </g>
  );
}
