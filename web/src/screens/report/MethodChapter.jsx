/** @import { Choice } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */
import { decimal } from "../../base/words.js";
import { SETTING_LABELS } from "../shared/settingLabels.js";
import { forQuestions } from "./gathered.js";
import { methodsOf } from "./methods.js";
import { Chapter, Terms } from "./parts.jsx";

/** @param {Facts} facts */
export function MethodChapter({ result: { settings, score, convergence, variables }, choices, answers }) {
  /** @type {(among: Choice[], name: string | undefined) => Choice | undefined} */
  const named = (among, name) => among.find((choice) => choice.name === name);
  const search = named(choices.searches, settings.search);
  const scoring = named(choices.scores, settings.score); // of the figures below, even where the search ignores it
  const prior = search?.ignores?.includes("prior") ? undefined : named(choices.priors, settings.prior);
  const applying = [search, scoring, prior].flatMap((choice) => choice?.settings ?? []);
  const shown = { ...settings, order: settings.order?.join(", "), maxParents: settings.maxParents || "any" };
  const values = new Map(Object.entries({ ...shown, noDecay: settings.noDecay ? "no" : "yes" }));
  if (settings.noDecay) values.delete("decay");
  const options = Object.entries(SETTING_LABELS).filter(([name]) => applying.includes(name));
  return (
    <Chapter title="Method">
      {methodsOf(answers, variables).map(({ text, numbers }) => (
        <p key={text} class="methods">
          {answers.length > 1 && <b>{forQuestions(numbers, answers)}. </b>}
          {text}
        </p>
      ))}
      <Terms
        terms={[
          ["Search", search?.label],
          ["Data score", scoring?.label],
          ["Belief term", prior?.label],
          ...options.map(([name, label]) => /** @type {const} */ ([label, values.get(name)?.toString()])),
          ["Seed", settings.seed],
          ["Convergence", convergence?.text],
          ["Score", `${decimal(score.total, 1)} (data ${decimal(score.data, 1)}, beliefs ${decimal(score.prior, 1)})`],
          ["Version", `Credence ${VERSION}`],
        ]}
      />
    </Chapter>
  );
}

/** @param {Facts} facts */
export function SourcesChapter({ answers }) {
  const sources = new Set(answers.flatMap(({ found }) => found?.sources ?? []));
  if (sources.size === 0) return null;
  return (
    <Chapter title="Sources">
      <ul class="sources">
        {[...sources].sort(new Intl.Collator("en").compare).map((source) => (
          <li key={source}>{source}</li>
        ))}
      </ul>
    </Chapter>
  );
}
