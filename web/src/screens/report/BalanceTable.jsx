/** @import { Balance, ComparedLine } from "../../engine/protocol" */
/** @import { SideNames } from "./ComparisonChapter.jsx" */
import { groups } from "../../base/groups.js";
import { decimal, equation } from "../../base/words.js";
import { tickText } from "../../charts/axes.js";

/** By convention, a standardised difference smaller than this is negligible. */
const NEGLIGIBLE = 0.1;
/** The axis ends at a multiple of this. */
const AXIS_STEP = 0.25;

/**
 * A Love plot, drawn row by row in a table so that it can run over a page and keep long names whole.
 * @param {{ caption: string, names: SideNames, lines: ComparedLine[] }} props
 */
export function BalanceTable({ caption, names, lines }) {
  const rows = groups(lines, ({ variable }) => variable)
    .flatMap((ofOne) => (ofOne.length === 2 ? ofOne.slice(1) : ofOne)) // the first of two states mirrors the second
    .flatMap(({ variable, state, balance }) =>
      balance ? { name: state === undefined ? variable : equation(variable, state), ...balance } : [],
    );
  const largest = Math.max(NEGLIGIBLE, ...rows.flatMap(({ before, after }) => [before, after].map(Math.abs)));
  const reach = AXIS_STEP * Math.ceil(largest / AXIS_STEP);
  const place = (/** @type {number} */ difference) => 50 + (45 * difference) / reach;
  return (
    <table class="compact balance">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Adjusted for</th>
          <th scope="col" class="numeric">
            ○&nbsp;Before
          </th>
          <th scope="col" class="numeric">
            ●&nbsp;After
          </th>
          <td class="plot axis">
            <svg aria-hidden="true">
              {[-reach, 0, reach].map((tick) => (
                <text key={tick} x={`${place(tick)}%`} y="70%" text-anchor="middle">
                  {tickText(tick)}
                </text>
              ))}
            </svg>
          </td>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, before, after }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="numeric">{decimal(before, 2)}</td>
            <td class="numeric">{decimal(after, 2)}</td>
            <td class="plot">
              <Dots before={before} after={after} place={place} />
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={4}>
            Standardised differences of means: those with {names.to}, less those with {names.from}. The band marks ±
            {NEGLIGIBLE}, within which a difference is commonly thought negligible.
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

/** @param {Balance & { place: (difference: number) => number }} props `place` is in percent of the width */
function Dots({ before, after, place }) {
  const x = (/** @type {number} */ difference) => `${place(difference)}%`;
  return (
    <svg aria-hidden="true">
      <rect x={x(-NEGLIGIBLE)} width={`${place(NEGLIGIBLE) - place(-NEGLIGIBLE)}%`} height="100%" fill="var(--band)" />
      <line x1={x(0)} x2={x(0)} y2="100%" stroke="var(--muted)" />
      <line x1={x(before)} x2={x(after)} y1="50%" y2="50%" stroke="var(--line-strong)" />
      <circle cx={x(before)} cy="50%" r={4} fill="white" stroke="var(--muted)" stroke-width={1.5} />
      <circle cx={x(after)} cy="50%" r={3.5} fill="var(--accent)" />
    </svg>
  );
}
