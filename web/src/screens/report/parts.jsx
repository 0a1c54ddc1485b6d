/** @import { ComponentChildren } from "preact" */

/** @param {{ title: string, children: ComponentChildren }} props */
export function Chapter({ title, children }) {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/**
 * Nothing, if there are no rows.
 * @param {{ caption: string, heads: string[], numeric?: number[], rows: ComponentChildren[][] }} props
 *   `numeric` lists the columns of figures
 */
export function Table({ caption, heads, numeric = [], rows }) {
  if (rows.length === 0) return null;
  const look = (/** @type {number} */ column) => (numeric.includes(column) ? "numeric" : undefined);
  return (
    <table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          {heads.map((head, i) => (
            <th key={head} scope="col" class={look(i)}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, i) => (
              <td key={heads[i]} class={look(i)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Leaves out the terms that have no value. @param {{ terms: (readonly [string, string | number | undefined])[] }} props */
export function Terms({ terms }) {
  const given = terms.filter(([, value]) => value !== undefined);
  return (
    <dl class="terms">
      {given.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
