/** @import { Effect, EffectQuestion, EffectRoute } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { censoringOf, intervalOf } from "../../base/effectWords.js";
import { arrow, decimal, equation, percent } from "../../base/words.js";
import { EffectChart } from "../../charts/EffectChart.jsx";
import { MediationChart, Outcomes, SubgroupChart } from "../shared/effectParts.jsx";
import { whyNoPath } from "../shared/noPath.js";
import { forQuestions, gathered } from "./gathered.js";
import { Chapter } from "./parts.jsx";

/** @typedef {{ look: "caution" | "aside", text: string }} Remark */

const CHART_WIDTH = 660;

/** @param {Facts} facts */
export function AnswersChapter({ answers, result }) {
  if (answers.length === 0) return null;
  const remarks = gathered(answers, (effect) => remarksOn(effect, whyNoPath(effect, result.arcs)));
  const wholes = gathered(answers, ({ text, outcomes }) => [{ text, outcomes }]);
  const shared = remarks.filter(({ numbers }) => numbers.length > 1);
  /** @param {Remark["look"]} look */
  const sharedAs = (look) =>
    shared
      .filter(({ item }) => item.look === look)
      .map(({ item: { text }, numbers }) => (
        <p key={text} class={look}>
          <b>{forQuestions(numbers, answers)}.</b> {text}
        </p>
      ));
  return (
    <Chapter title={answers.length === 1 ? "The question and its answer" : "The questions and their answers"}>
      {sharedAs("caution")}
      {answers.map(({ question, found, refusal }, i) => {
        const number = i + 1;
        const first = wholes.find(({ numbers }) => numbers.includes(number))?.numbers[0];
        const own = remarks.filter(({ numbers }) => numbers.length === 1 && numbers[0] === number);
        return (
          <article key={number}>
            <h3>
              {answers.length > 1 && `${number}. `}
              {inWords(found ?? question)}
            </h3>
            {!found && <p class="caution">This has no answer. {refusal}</p>}
            {found && first === number && <Whole effect={found} unit={result.roles?.unit} />}
            {found && first !== number && <p>As a whole, the answer is that to question {first}.</p>}
            {found && <Parts effect={found} />}
            {own.map(({ item: { look, text } }) => (
              <p key={text} class={look}>
                {text}
              </p>
            ))}
          </article>
        );
      })}
      {sharedAs("aside")}
      <HowToRead charted={answers.flatMap(({ found }) => (found && intervalOf(found) ? found : []))} />
    </Chapter>
  );
}

/** @param {EffectQuestion} question */
function inWords({ cause, outcome, among, amongState, through }) {
  const whom = among && (amongState ? ` among those with ${equation(among, amongState)}` : `, by ${among}`);
  return `How much does ${cause} change ${outcome}${whom ?? ""}${through ? `, and how much of that is through ${through}` : ""}?`;
}

/** What follows an answer, and may hold for several. @type {(effect: Effect, noPath: string) => Remark[]} */
function remarksOn({ cautions, assumption }, noPath) {
  /** @type {(look: Remark["look"]) => (text: string) => Remark} */
  const as = (look) => (text) => ({ look, text });
  return [
    ...cautions.flatMap(({ kind, text }) => (kind === "censoring" ? [] : text)).map(as("caution")),
    ...[noPath, assumption].filter(Boolean).map(as("aside")),
  ];
}

/** @param {{ effect: Effect, unit?: string }} props */
function Whole({ effect, unit }) {
  const { text, route, sensitivity } = effect;
  const censoring = censoringOf(effect);
  return (
    <>
      {censoring && <p class="caution">{censoring}</p>}
      <p class="answer">{text}</p>
      {intervalOf(effect) && <EffectChart effect={effect} width={CHART_WIDTH} unit={unit} isBrief />}
      <Outcomes effect={effect} />
      {route && intervalOf(effect) && <Route {...route} />}
      {sensitivity && (
        <p>
          <b>If a cause is hidden.</b> {sensitivity.text}
        </p>
      )}
    </>
  );
}

/** @param {EffectRoute} route */
function Route({ kind, variable, arcs, strength }) {
  return (
    <p>
      <b>Past the unmeasured cause.</b> The {kind === "instrument" ? "instrument" : "front door"} is {variable}
      {arcs.length > 0 && ` (${arcs.map(arrow).join(", ")})`}.
      {strength !== undefined && ` Its pull on the cause has an F statistic of ${decimal(strength, 1)}.`}
    </p>
  );
}

/** For whom, and through what. @param {{ effect: Effect }} props */
function Parts({ effect }) {
  return (
    <>
      <SubgroupChart effect={effect} width={CHART_WIDTH} />
      {effect.mediation && (
        <p>
          <b>Through {effect.through}.</b> {effect.mediation}
        </p>
      )}
      <MediationChart effect={effect} width={CHART_WIDTH} />
    </>
  );
}

/** @param {{ charted: Effect[] }} props */
function HowToRead({ charted }) {
  if (charted.length === 0) return null;
  return (
    <p class="aside">
      <b>Reading the charts.</b> The dot is the best estimate, and the true value lies on the line with{" "}
      {percent(charted[0].level)} probability. Where a line crosses zero, even the direction is in doubt. The plain
      difference merely compares rows of the table, so other causes can distort it; the effect allows for them.
      {charted.some(({ course }) => course?.length) &&
        " The curve follows the change while the cause is held, with its interval as a band. The effect is its last point."}
      {charted.some(({ dataAlone }) => dataAlone) &&
        " “Without soft beliefs” leaves out the experts’ opinions, and keeps only what they gave as certain."}
    </p>
  );
}
