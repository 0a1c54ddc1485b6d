/** @import { Score } from "../../../engine/protocol" */
import { decimal } from "../../../base/words.js";
import { signed, trend } from "./words.js";

const TERMS = /** @type {const} */ ([
  ["data", "Data score"],
  ["prior", "Belief term"],
  ["total", "Total"],
]);

/** @param {{ by: number }} props */
export const Change = ({ by }) => <span class={`change ${trend(by)}`}>{signed(by)}</span>;

/** Scores side by side, term by term. @param {{ columns: { label: string, score?: Score, isChange?: boolean }[] }} props */
export function ScoreTerms({ columns }) {
  return (
    <table class="table terms" aria-label="Terms of the score">
      <thead>
        <tr>
          <td />
          {columns.map(({ label }) => (
            <th key={label} class="numeric">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {TERMS.map(([term, name]) => (
          <tr key={term} class={term}>
            <th scope="row">{name}</th>
            {columns.map(({ label, score, isChange }) => (
              <td key={label} class="numeric">
                {!score ? "–" : isChange ? <Change by={score[term]} /> : decimal(score[term], 1)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
