/** @import { Comparison, Effect, Sides } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { Fragment } from "preact";
import { equation } from "../../base/words.js";
import { BalanceTable } from "./BalanceTable.jsx";
import { gathered, ofQuestions } from "./gathered.js";
import { OverlapFigure } from "./OverlapFigure.jsx";
import { Chapter } from "./parts.jsx";
import { SidesTable } from "./SidesTable.jsx";

/** @typedef {Record<keyof Sides, string>} SideNames */

/** The rows on the two sides of each contrast: what they are like, and how alike weighting makes them. @param {Facts} facts */
export function ComparisonChapter({ answers, result, inspection }) {
  /** In the order of the file's columns. @param {Comparison} comparison */
  const linesOf = ({ lines }) =>
    inspection.columns.flatMap(({ recipe }) =>
      lines.filter(({ variable }) => recipe.include && variable === recipe.name),
    );
  /** @type {(effect: Effect) => SideNames} */
  function namesOf({ cause, from = "", to = "" }) {
    const name = (/** @type {string} */ setting) =>
      result.numbers?.includes(cause) ? `${cause} nearer ${setting}` : equation(cause, setting);
    return { from: name(from), to: name(to) };
  }
  const described = gathered(answers, (effect) => {
    const { comparison } = effect;
    if (!comparison) return [];
    const lines = linesOf(comparison).map(({ balance, ...line }) => line);
    return [{ by: splitOf(effect), names: namesOf(effect), cases: comparison.cases, lines }];
  });
  const weighted = gathered(answers, (effect) => {
    const { comparison } = effect;
    if (!comparison?.overlap.length) return [];
    const lines = linesOf(comparison).filter(({ balance }) => balance);
    return [{ by: splitOf(effect), names: namesOf(effect), lines, overlap: comparison.overlap }];
  });
  if (described.length === 0) return null;
  return (
    <Chapter title="The groups compared">
      {described.map(({ item: { by, ...table }, numbers }) => (
        <SidesTable
          key={numbers[0]}
          caption={`The sample by ${by}${ofQuestions(numbers, answers)}`}
          weights={result.roles?.weights}
          {...table}
        />
      ))}
      {weighted.length > 0 && (
        <p class="weighting">
          <b>Balance and overlap.</b> A row’s propensity score is its chance of being in the second group, given the
          variables adjusted for. “After” means after weighting the rows by the propensity score, toward those whom the
          effect is about. This shows how far the groups can be made alike in what was measured, and says nothing of
          what was not.
        </p>
      )}
      {weighted.map(({ item: { by, names, lines, overlap }, numbers }) => {
        const subject = `the groups by ${by}, before and after weighting${ofQuestions(numbers, answers)}`;
        return (
          <Fragment key={numbers[0]}>
            <BalanceTable caption={`Balance of ${subject}`} names={names} lines={lines} />
            <OverlapFigure caption={`Overlap of ${subject}`} names={names} bins={overlap} />
          </Fragment>
        );
      })}
    </Chapter>
  );
}

/** What divides the rows. A subgroup's rows are compared alone, but those who had the cause with the others. @param {Effect} effect */
const splitOf = ({ cause, among, amongState }) =>
  among && amongState && among !== cause ? `${cause} among those with ${equation(among, amongState)}` : cause;
