/** @import { ComponentChildren } from "preact" */
/** @import { Arc } from "../engine/protocol" */
/** @import { Extremes } from "../project/extremes.js" */
import { render } from "preact";
import { capitalised, howSoon, percent } from "../base/words.js";
import { STRENGTHS } from "../project/strengths.js";
import script from "./script.js?script";
import { STYLE } from "./style.js";

/**
 * All that a questionnaire reveals of a project.
 * @typedef {object} Subject
 * @property {string} title
 * @property {string[]} variables
 * @property {Arc[]} pairs
 * @property {Map<string, Extremes | undefined>} extremes Those of a quantity come from the data, and are not shown.
 * @property {number} lags How many steps later an effect may come: none, unless the table has time.
 * @property {string} unit What a step is called.
 */

/** @typedef {{ value: string, label: ComponentChildren, hint?: string }} Choice */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** @type {Record<"effect" | "none", Choice[]>} */
const KINDS = {
  effect: [
    { value: "direct", label: "Yes, directly", hint: "Not only through other things in this study" },
    { value: "path", label: "Perhaps only through other things" },
  ],
  none: [
    { value: "path", label: "No, not in any way" },
    { value: "direct", label: "Perhaps, but not directly" },
  ],
};

/** The text of one HTML file that asks about some pairs. @param {Subject} subject */
export function questionnaireOf(subject) {
  const page = document.implementation.createHTMLDocument().createElement("html");
  page.lang = "en";
  render(<Questionnaire {...subject} />, page);
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** @param {Subject} props */
function Questionnaire({ title, variables, pairs, extremes, lags, unit }) {
  return (
    <>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`What affects what? ${title}`}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <header>
            <h1>What affects what?</h1>
            <p>{title}</p>
          </header>
          <p>
            Answer from what you know, and pass over the rest. One thing affects another if changing it would change the
            other. Your answers stay on this device until you save them and send the file back.
          </p>
          <noscript>This preview cannot save answers. Open the file in a web browser, with JavaScript on.</noscript>
          <details>
            <summary>The things in this study</summary>
            <ul>
              {variables.map((name) => (
                <li key={name}>{name}</li>
              ))}
            </ul>
          </details>
          <form
            data-id={crypto.getRandomValues(new Uint32Array(2)).join("-")}
            data-pairs={JSON.stringify(pairs)}
            data-lags={lags}
          >
            <label class="text">
              Your name
              <input name="author" autocomplete="name" dir="auto" required pattern=".*\S.*" />
            </label>
            {pairs.map((pair, index) => (
              <section key={index}>
                <h2>
                  Question {index + 1} of {pairs.length}
                </h2>
                <Question id={index} pair={pair} extremes={extremes} lags={lags} unit={unit} />
              </section>
            ))}
            <output aria-live="polite" />
            <button type="submit">Save my answers</button>
            <button type="button" data-clear>
              Start again
            </button>
          </form>
        </main>
        <script>{script}</script>
      </body>
    </>
  );
}

/** @param {{ id: number, pair: Arc } & Pick<Subject, "extremes" | "lags" | "unit">} props */
function Question({ id, pair: { from, to }, extremes, lags, unit }) {
  const first = `${id}.effect`;
  const directions = { forward: [from, to], reverse: [to, from] };
  const effects = Object.entries(directions).map(([value, [cause, effect]]) => ({
    value,
    label: (
      <>
        <bdi>{cause}</bdi> affects <bdi>{effect}</bdi>
      </>
    ),
  }));
  const loop = lags > 0 ? [{ value: "both", label: "Each affects the other, in turn" }] : [];
  const delays = [...Array(lags + 1).keys()].map((lag) => ({
    value: `${lag}`,
    label: capitalised(howSoon(lag, unit)),
  }));
  return (
    <>
      <Choices
        name={first}
        choices={[
          ...effects,
          ...loop,
          { value: "none", label: "Neither" },
          { value: "unknown", label: "I don’t know" },
        ]}
      >
        Does <bdi>{from}</bdi> affect <bdi>{to}</bdi>, or the other way round?
      </Choices>
      {Object.entries(directions).map(([way, [cause, effect]]) => (
        <fieldset key={way} data-after={first} data-when={`${way} both`} hidden disabled>
          {lags > 0 && (
            <Choices name={`${id}.${way}.lag`} choices={delays} required>
              How soon does <bdi>{cause}</bdi> affect <bdi>{effect}</bdi>?
            </Choices>
          )}
          <Choices name={`${id}.${way}.kind`} choices={KINDS.effect} required>
            Does it do so directly?
          </Choices>
          <Choices name={`${id}.${way}.strength`} choices={strengths((probability) => probability >= 0.5)} required>
            How sure are you?
          </Choices>
          <Sign name={`${id}.${way}.sign`} cause={cause} effect={effect} extremes={extremes} />
        </fieldset>
      ))}
      <fieldset data-after={first} data-when="none" hidden disabled>
        <Choices name={`${id}.none.kind`} choices={KINDS.none} required>
          Could one affect the other through other things in this study?
        </Choices>
        <Choices name={`${id}.none.strength`} choices={strengths((probability) => probability < 0.5)} required>
          Might you be wrong about that?
        </Choices>
      </fieldset>
      <fieldset data-after={first} data-when="forward reverse both none" hidden disabled>
        <label class="text">
          A reason or a source (optional)
          <textarea name={`${id}.note`} dir="auto" rows={2} />
        </label>
      </fieldset>
    </>
  );
}

/** @type {(isOffered: (probability: number) => boolean) => Choice[]} */
const strengths = (isOffered) =>
  STRENGTHS.filter(({ probability }) => isOffered(probability)).map(({ word, probability }) => ({
    value: word,
    label: `${capitalised(word)} (${percent(probability)})`,
    hint: Number.isInteger(probability) ? "A rule that no data can overturn" : undefined,
  }));

/** Asked only where both are ordered. @param {{ name: string, cause: string, effect: string, extremes: Subject["extremes"] }} props */
function Sign({ name, cause, effect, extremes }) {
  const [from, to] = [extremes.get(cause), extremes.get(effect)];
  if (!from || !to) return null;
  const choices = [
    { value: "raises", label: to.isQuantity ? "It goes up" : `It tends to “${to.high}”` },
    { value: "lowers", label: to.isQuantity ? "It goes down" : `It tends to “${to.low}”` },
    { value: "", label: "It depends, or I can’t say" },
  ];
  return (
    <Choices name={name} choices={choices}>
      When <bdi>{cause}</bdi> {from.isQuantity ? "goes up" : `goes from “${from.low}” to “${from.high}”`}, what happens
      to <bdi>{effect}</bdi>?
    </Choices>
  );
}

/** @param {{ name: string, choices: Choice[], required?: boolean, children: ComponentChildren }} props */
function Choices({ name, choices, required, children }) {
  return (
    <fieldset>
      <legend>{children}</legend>
      {choices.map(({ value, label, hint }) => (
        <label key={value} class="choice">
          <input type="radio" name={name} value={value} required={required} />
          <span>
            {label} {hint && <small>{hint}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
