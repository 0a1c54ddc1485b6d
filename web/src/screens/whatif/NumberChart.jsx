/** @import { NumberMarginal } from "../../engine/protocol" */
import { isolated } from "../../base/bidi.js";
import { decimal } from "../../base/words.js";

const [PADDING, TOP, BARS, MOST_DECIMALS] = [10, 30, 30, 12];

/** Leaves room for a mean and its change side by side. @param {NumberMarginal} number */
export function chartSize(number) {
  const figures = Math.max(...[number.first, number.last].map((end) => amountWriter(number)(end).length));
  return { width: Math.max(150, 80 + 15 * figures), height: 84 };
}

/** Writes a number's values to about a hundredth of its range. @type {(number: NumberMarginal) => (value: number) => string} */
export function amountWriter({ first, last }) {
  const digits = Math.min(Math.max(0, 2 - Math.floor(Math.log10(last - first || 100))), MOST_DECIMALS);
  return (value) => decimal(value, digits);
}

/** The interval of the mean in words, unless its ends read the same. @param {NumberMarginal} number */
export function meanRange(number) {
  const [low, high] = [number.mean.low, number.mean.high].map(amountWriter(number));
  return low === high ? "" : `${low} to ${high}`;
}

/** From the baseline's mean, and empty if it rounds to none. @param {NumberMarginal} number */
function change(number) {
  const difference = number.mean.estimate - number.baselineMean;
  const size = amountWriter(number)(Math.abs(difference));
  return /[1-9]/.test(size) ? `${difference > 0 ? "+" : "−"}${size}` : "";
}

/**
 * A number's distribution, mean and interval, for the body of its card.
 * @param {object} props
 * @param {string} props.name
 * @param {NumberMarginal} props.number
 * @param {number} props.width
 * @param {string} [props.chosen] the value or bin that is set
 * @param {boolean} props.compared whether to show the baseline
 */
export function NumberChart({ name, number, width, chosen, compared }) {
  const { mean, first, last, shares, baselineShares, typed } = number;
  const [write, inner] = [amountWriter(number), width - 2 * PADDING];
  const writeEnd = (/** @type {number} */ end) => (Number.isInteger(end) ? decimal(end) : write(end));
  const pitch = inner / shares.length;
  const x = (/** @type {number} */ value) =>
    Math.min(Math.max(pitch / 2 + ((value - first) / (last - first || 1)) * (inner - pitch), 0), inner);
  const shown = typed ? baselineShares : shares;
  const tallest = Math.max(...shown, ...baselineShares);
  const outline = (/** @type {number[]} */ bars) =>
    `M0,${BARS}${bars.map((share, i) => `V${BARS * (1 - share / tallest)}H${(i + 1) * pitch}`).join("")}V${BARS}`;
  const [moved, range] = [compared && chosen === undefined ? change(number) : "", meanRange(number)];
  const headline = typed ? `= ${chosen}` : `mean ${write(mean.estimate)}`;
  const title = `${isolated(name)}: ${headline}${range && ` (${range})`}${moved && `, ${moved} from ${write(number.baselineMean)}`}`;
  return (
    <g class="number-chart" data-typed={typed} font-size={12} transform={`translate(${PADDING} -4)`}>
      <title>{title}</title>
      <text class="mean" y={10}>
        {headline}
      </text>{" "}
      <text class="change" x={inner} y={10}>
        {moved}
      </text>{" "}
      <text class="small" y={23}>
        {range}
      </text>{" "}
      <g transform={`translate(0 ${TOP})`}>
        <path class="shape" d={outline(shown)} />
        {moved && <path class="baseline" d={outline(baselineShares)} />}
        <path class="marker" d={`M${x(mean.estimate)},0V${BARS}`} />
        {range && <path class="interval" d={`M${x(mean.low)},${BARS}H${x(mean.high)}`} />}
        {moved && <path d={`M${x(number.baselineMean)},${BARS + 1}l3,3.5h-6z`} />}
        <text class="small" y={BARS + 15}>
          {writeEnd(first)}
        </text>{" "}
        <text class="small end" x={inner} y={BARS + 15}>
          {writeEnd(last)}
        </text>
      </g>
    </g>
  );
}
