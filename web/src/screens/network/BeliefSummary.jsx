/** @import { Belief } from "../../engine/protocol" */
/** @import { End } from "../../project/ends.js" */
import { beliefKey, pairKey } from "../../project/knowledge.js";
import { ends, statedBeliefs } from "../../state/beliefs.js";
import { disagreements } from "../../state/experts.js";
import { project } from "../../state/history.js";
import { experts, selectBelief, selectNode } from "../../state/view.js";
import { Disclosure, Section } from "../../widgets/panels.jsx";
import { later } from "../shared/later.js";
import { endStatementOf, fullStatementOf, signOf, signStatementOf, statementOf } from "../shared/statements.js";
import { VERDICTS, Verdict } from "../shared/Verdict.jsx";
import { Holder } from "./badges.jsx";
import { endVerdictOf, judgementOf } from "./verdicts.js";

export function BeliefSummary() {
  const order = Object.keys(VERDICTS);
  const rows = [
    ...statedBeliefs.value.map((belief) => {
      const judged = judgementOf(belief);
      const verdict = judged?.signVerdict === "contradicted" ? judged.signVerdict : judged?.verdict;
      return { verdict, row: <BeliefRow key={beliefKey(belief)} belief={belief} /> };
    }),
    ...ends.value.map((end) => ({ verdict: endVerdictOf(end), row: <EndRow key={JSON.stringify(end)} end={end} /> })),
  ];
  const judged = order.flatMap((verdict) => rows.filter((row) => row.verdict === verdict));
  if (judged.length === 0) return null;
  const contradicted = judged.filter(({ verdict }) => verdict === "contradicted").length;
  return (
    <Section title="Verdicts on the beliefs" tools={<small>{contradicted || "none"} contradicted</small>}>
      <ul class="rows short" aria-label="Verdicts">
        {judged.map(({ row }) => row)}
      </ul>
    </Section>
  );
}

/** A belief in a list, with its verdicts. If `isFull`, with its strength and note too. @param {{ belief: Belief, isFull?: boolean }} props */
export function BeliefRow({ belief, isFull }) {
  const judged = judgementOf(belief);
  return (
    <li>
      <button type="button" class="said" title={judged?.reason} onClick={() => selectBelief(belief)}>
        <span>
          {isFull ? fullStatementOf(belief) : statementOf(belief).text}{" "}
          {experts.value.length > 1 && <Holder belief={belief} />}
        </span>
        {judged && <Verdict verdict={judged.verdict} />}
        {signOf(belief) && <span class="hint">{signStatementOf(belief, project.value.table.variables)}</span>}
        {signOf(belief) && judged?.signVerdict && <Verdict verdict={judged.signVerdict} />}
        {isFull && belief.note && <q class="hint">{belief.note}</q>}
      </button>
    </li>
  );
}

/** @param {{ end: End }} props */
function EndRow({ end }) {
  const verdict = endVerdictOf(end);
  return (
    <li>
      <button type="button" class="said" onClick={() => selectNode(end.name)}>
        <span>
          {endStatementOf(end)} {experts.value.length > 1 && <Holder belief={end} />}
        </span>
        {verdict && <Verdict verdict={verdict} />}
      </button>
    </li>
  );
}

export function Disagreements() {
  if (disagreements.value.length === 0) return null;
  return (
    <Disclosure title={`Where experts disagree (${disagreements.value.length})`}>
      {disagreements.value.map((held) => (
        <ul
          key={pairKey(held[0])}
          class="rows"
          aria-label={`Disagreement on ${held[0].from} and ${held[0].to}${later(held[0])}`}
        >
          {held.map((belief) => (
            <BeliefRow key={beliefKey(belief)} belief={belief} />
          ))}
        </ul>
      ))}
    </Disclosure>
  );
}
