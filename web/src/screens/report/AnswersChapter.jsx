/** @import { Effect } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { intervalOf } from "../../base/effectWords.js";
import { percent } from "../../base/words.js";
import { EffectChart } from "../../charts/EffectChart.jsx";
import { Chapter } from "./parts.jsx";

const CHART_WIDTH = 660;

/** @param {Facts} facts */
export function AnswersChapter({ answers, result }) {
  if (answers.length === 0) return null;
  const charted = answers.flatMap(({ found }) => (found && intervalOf(found) ? found : []));
  const assumptions = answers.flatMap(({ found }) => found?.assumption ?? []);
  const shared = assumptions.length > 1 && new Set(assumptions).size === 1 ? assumptions[0] : undefined;
  return (
    <Chapter title={answers.length === 1 ? "The question and its answer" : "The questions and their answers"}>
      {answers.map(({ question: { cause, outcome }, found, refusal }, i) => (
        <article key={i}>
          <h3>
            How much does {cause} change {outcome}?
          </h3>
          {found ? (
            <Answer effect={found} shared={shared} unit={result.roles?.unit} />
          ) : (
            <p class="caution">This has no answer. {refusal}</p>
          )}
        </article>
      ))}
      {shared && (
        <p class="aside">
          <b>For every answer.</b> {shared}
        </p>
      )}
      {charted.length > 0 && (
        <p class="aside">
          <b>Reading the charts.</b> The dot is the best estimate, and the true value lies on the line with{" "}
          {percent(charted[0].level)} probability. Where a line crosses zero, even the direction is in doubt. The plain
          difference merely compares rows of the table, so other causes can distort it; the effect allows for them.
          {charted.some(({ course }) => course?.length) &&
            " The curve follows the change while the cause is held, with its interval as a band. The effect is its last point."}
          {charted.some(({ dataAlone }) => dataAlone) &&
            " “Without soft beliefs” leaves out the experts’ opinions, and keeps only what they gave as certain."}
        </p>
      )}
    </Chapter>
  );
}

/** @param {{ effect: Effect, shared?: string, unit?: string }} props `shared` is an assumption that the chapter states once for all */
function Answer({ effect, shared, unit }) {
  const { text, cautions, assumption } = effect;
  return (
    <>
      <p class="answer">{text}</p>
      {intervalOf(effect) && <EffectChart effect={effect} width={CHART_WIDTH} unit={unit} isBrief />}
      {cautions.map(({ text }) => (
        <p key={text} class="caution">
          {text}
        </p>
      ))}
      {assumption !== shared && <p class="aside">{assumption}</p>}
    </>
  );
}
