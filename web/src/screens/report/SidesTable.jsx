/** @import { ComparedLine, Sides } from "../../engine/protocol" */
/** @import { SideNames } from "./ComparisonChapter.jsx" */
import { groups } from "../../base/groups.js";
import { decimal } from "../../base/words.js";

const SIDES = /** @type {const} */ (["from", "to"]);
const MOST_DECIMALS = 12;

/**
 * Every variable on each side of a contrast, as in a paper's first table.
 * @param {{ caption: string, names: SideNames, cases: Sides, lines: ComparedLine[], weights?: string }} props
 *   `weights` is the column of survey weights
 */
export function SidesTable({ caption, names, cases, lines, weights }) {
  return (
    <table class="compact sides">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Variable</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" class="numeric">
              {names[side]}
              <br />
              (n&nbsp;=&nbsp;{decimal(cases[side])})
            </th>
          ))}
        </tr>
      </thead>
      {groups(lines, ({ variable }) => variable).map((ofOne) => (
        <Variable key={ofOne[0].variable} lines={ofOne} cases={weights ? undefined : cases} />
      ))}
      <tfoot>
        <tr>
          <td colSpan={3}>
            A number is given as its mean (standard deviation). Missing cells are left out, as are rows that lack the
            cause or the outcome.{weights && ` Means and percentages are weighted by ${weights}.`}
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

/** @param {{ lines: ComparedLine[], cases?: Sides }} props with `cases`, a share comes with its count */
function Variable({ lines, cases }) {
  const [{ variable, mean, deviation, missing }] = lines;
  /** @type {(share: Sides) => (side: keyof Sides) => string} */
  const shareWriter = (share) => (side) => {
    const percentage = `${decimal(100 * share[side], 1)}%`;
    return cases ? `${decimal(share[side] * (cases[side] - missing[side]))} (${percentage})` : percentage;
  };
  return (
    <tbody>
      {deviation ? (
        <Line name={variable} figure={meanWriter(mean, deviation)} />
      ) : (
        <>
          <tr class="opening">
            <th scope="rowgroup" colSpan={3}>
              {variable}
            </th>
          </tr>
          {lines.map(({ state = "", mean }) => (
            <Line key={state} name={state} isPart figure={shareWriter(mean)} />
          ))}
        </>
      )}
      {missing.from + missing.to > 0 && <Line name="Missing, n" isPart figure={(side) => decimal(missing[side])} />}
    </tbody>
  );
}

/** @param {{ name: string, isPart?: boolean, figure: (side: keyof Sides) => string }} props */
function Line({ name, isPart, figure }) {
  return (
    <tr>
      <th scope="row" class={isPart ? "part" : undefined}>
        {name}
      </th>
      {SIDES.map((side) => (
        <td key={side} class="numeric">
          {figure(side)}
        </td>
      ))}
    </tr>
  );
}

/** Writes with the decimals that give the larger deviation three figures. @type {(mean: Sides, deviation: Sides) => (side: keyof Sides) => string} */
function meanWriter(mean, deviation) {
  const size = Math.max(deviation.from, deviation.to) || Math.abs(mean.to) || 1;
  const digits = Math.min(Math.max(0, 2 - Math.floor(Math.log10(size))), MOST_DECIMALS);
  return (side) => `${decimal(mean[side], digits)} (${decimal(deviation[side], digits)})`;
}
