/** @import { Condition, NodeTable, TableRow } from "../../engine/protocol" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { decimal, equation } from "../../base/words.js";

/** More states than this wrap onto further lines. */
const MAX_COLUMNS = 5;

/** To one decimal, with 0% and 100% only for exactly 0 and 1. @param {number} p */
function finePercent(p) {
  if (p > 0 && p < 0.0005) return "<0.1%";
  return p < 1 && p >= 0.9995 ? ">99.9%" : `${decimal(100 * p, 1)}%`;
}

/**
 * The rows that agree with all that is set among the parents, if any is. An intervention on the variable overrules them all.
 * @type {(table: NodeTable, conditions: Condition[]) => TableRow[]}
 */
function matchingRows({ variable: { name }, parents, rows }, conditions) {
  const onParents = conditions.filter(({ variable }) => parents.includes(variable));
  const isForced = conditions.some(({ variable, mode }) => variable === name && mode === "intervene");
  if (isForced || onParents.length === 0) return [];
  return rows.filter(({ given }) =>
    onParents.every(({ variable, state }) => given[parents.indexOf(variable)] === state),
  );
}

/** A variable's table, scrolled to the first row that matches what is set. @param {{ table: NodeTable, conditions: Condition[] }} props */
export function ChanceTable({ table, conditions }) {
  const { variable, parents, rows } = table;
  const matching = matchingRows(table, conditions);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const first = /** @type {HTMLElement | null | undefined} */ (box.current?.querySelector('[aria-current="true"]'));
    const headHeight = box.current?.querySelector("thead")?.offsetHeight ?? 0;
    box.current?.scrollTo({ top: first ? first.offsetTop - headHeight : 0 });
  }, [variable.name, rows.indexOf(matching[0])]);
  return (
    <div class="node-table" ref={box} style={{ "--columns": Math.min(variable.states.length, MAX_COLUMNS) }}>
      <table class="table" aria-label={`Table of ${variable.name}`}>
        <thead>
          <tr>
            <th scope="row">{variable.name}</th>
            {variable.states.map((state) => (
              <th key={state} scope="col" class="numeric">
                {state}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={JSON.stringify(row.given)}
              class={row.thin ? "thin" : undefined}
              aria-current={matching.includes(row)}
            >
              <th scope="row">
                <span>{row.given.map((state, i) => equation(parents[i], state)).join(", ") || "All cases"}</span>
                {matching.includes(row) && <b title="This row agrees with what is set">matches</b>}
                {row.thin && (
                  <b class="rough" title="Too few rows of data to rely on">
                    thin
                  </b>
                )}
              </th>
              {row.probabilities.map((p, i) => (
                <td key={variable.states[i]} class="numeric">
                  {finePercent(p)}
                  {row.counts && <small>n = {decimal(row.counts[i], Number.isInteger(row.counts[i]) ? 0 : 1)}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
