/** @import { Family, FamilyParts } from "../../../engine/protocol" */
import { counted, decimal } from "../../../base/words.js";

/** The counts of a variable given its parents, and how they add up to its score. @param {{ family: Family }} props */
export function FamilyTable({ family }) {
  const { child, parents, rows, omitted, unseen, filled } = family;
  if (family.parts) return <Parts family={family} {...family.parts} />;
  const digits = rows.every(({ counts }) => counts.every(Number.isInteger)) ? 0 : 1;
  return (
    <>
      <div class="counts">
        <table class="table" aria-label={`Counts of ${child.name}`}>
          <thead>
            <tr>
              {parents.map((parent) => (
                <th key={parent} title={parent}>
                  {parent}
                </th>
              ))}
              {child.states.map((state) => (
                <th key={state} class="numeric state" title={`${child.name} = ${state}`}>
                  {state}
                </th>
              ))}
              <th class="numeric">Fit</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ given, counts, fit }) => (
              <tr key={JSON.stringify(given)}>
                {given.map((state, i) => (
                  <td key={parents[i]}>{state}</td>
                ))}
                {counts.map((count, i) => (
                  <td key={child.states[i]} class="numeric state">
                    {decimal(count, digits)}
                  </td>
                ))}
                <td class="numeric">{decimal(fit, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {omitted > 0 && (
        <p class="callout">
          Cut short to the {rows.length} commonest combinations. The other {decimal(omitted)} add{" "}
          {decimal(family.omittedFit, 1)} to the fit.
        </p>
      )}
      <table class="table terms" aria-label={`Score of ${child.name}`}>
        <tbody>
          <Term name="Fit (log-likelihood)" value={family.fit} />
          <Term name={`Penalty, ${counted(family.parameters, "parameter")}`} value={-family.penalty} />
          <Term name={`Its data score (${family.score})`} value={family.total} look="total" />
        </tbody>
      </table>
      <p class="hint">
        A row’s fit is Σ count × ln(count ÷ row total). The penalty is what the score takes off the fit.
        {unseen > 0 && ` No row of the data has the other ${counted(unseen, "combination")}.`}
        {filled && " Missing cells count by their estimates."}
      </p>
    </>
  );
}

/** For a score that is not made of counts. @param {FamilyParts & { family: Family }} props */
function Parts({ family: { child, parents, score, total }, alone, gains }) {
  return (
    <>
      <table class="table terms" aria-label={`Score of ${child.name}`}>
        <tbody>
          <Term name="With no parents" value={alone} />
          {parents.map((parent, i) => (
            <Term key={parent} name={`Adding ${parent}`} value={gains[i]} />
          ))}
          <Term name={`Its data score (${score})`} value={total} look="total" />
        </tbody>
      </table>
      <p class="hint">
        This score reads the values themselves, so it has no table of counts. A parent adds what it explains beyond
        those above it, less its cost.
      </p>
    </>
  );
}

/** @param {{ name: string, value: number, look?: "total" }} props */
const Term = ({ name, value, look }) => (
  <tr class={look}>
    <th scope="row">{name}</th>
    <td class="numeric">{decimal(value, 1)}</td>
  </tr>
);
