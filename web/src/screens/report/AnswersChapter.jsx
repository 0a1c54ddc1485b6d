/** @import { Effect } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { figuresOf, intervalOf, scaleOf } from "../../base/effectWords.js";
import { arrow, estimate, percent } from "../../base/words.js";
import { EffectChart } from "../../charts/EffectChart.jsx";
import { Chapter } from "./parts.jsx";

const CHART_WIDTH = 600;

/** @param {Facts} facts */
export function AnswersChapter({ answers }) {
  if (answers.length === 0) return null;
  const charted = answers.flatMap(({ found }) => (found && intervalOf(found) ? found : []));
  return (
    <Chapter title={answers.length === 1 ? "The question and its answer" : "The questions and their answers"}>
      {answers.map(({ question: { cause, outcome }, found, refusal }, i) => (
        <article key={i}>
          <h3>
            How much does {cause} change {outcome}?
          </h3>
          {found ? <Answer effect={found} /> : <p class="caution">This has no answer. {refusal}</p>}
        </article>
      ))}
      {charted.length > 0 && (
        <p class="aside">
          <b>Reading the charts.</b> The dot is the best estimate, and the true value lies on the line with{" "}
          {percent(charted[0].level)} probability. Where a line crosses zero, even the direction is in doubt. The plain
          difference merely compares rows of the table, so other causes can distort it; the effect allows for them.
          {charted.some(({ dataAlone }) => dataAlone) &&
            " “Without soft beliefs” leaves out the experts’ opinions, and keeps only what they gave as certain."}
        </p>
      )}
    </Chapter>
  );
}

/** @param {{ effect: Effect }} props */
function Answer({ effect }) {
  const { text, cautions, split, assumption } = effect;
  const scale = scaleOf(effect);
  return (
    <>
      <p class="answer">{text}</p>
      {intervalOf(effect) && <EffectChart effect={effect} width={CHART_WIDTH} isBrief />}
      {split && (
        <div class="caution">
          {split.text}
          {split.sides.map((side) => {
            const [figure, range] = figuresOf(side, scale);
            return (
              <p key={side.from}>
                If {arrow(side)} ({estimate(side.probability)} likely): {figure}
                {scale > 1 && " points"} ({range}).
              </p>
            );
          })}
        </div>
      )}
      {cautions
        .filter(({ kind }) => !split || kind !== "direction")
        .map(({ text }) => (
          <p key={text} class="caution">
            {text}
          </p>
        ))}
      <p class="aside">{assumption}</p>
    </>
  );
}
