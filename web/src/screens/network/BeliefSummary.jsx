import { beliefKey, pairKey } from "../../project/knowledge.js";
import { disagreements } from "../../state/experts.js";
import { knowledge } from "../../state/knowledge.js";
import { experts, selectBelief } from "../../state/view.js";
import { Disclosure, Section } from "../../widgets/panels.jsx";
import { VERDICTS, Verdict } from "../shared/Verdict.jsx";
import { Holder } from "./badges.jsx";
import { claimOf } from "./edges.js";
import { judgementOf } from "./verdicts.js";

export function BeliefSummary() {
  const order = Object.keys(VERDICTS);
  const judged = knowledge.value.beliefs
    .flatMap((belief) => judgementOf(belief) ?? [])
    .sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
  if (judged.length === 0) return null;
  const contradicted = judged.filter(({ verdict }) => verdict === "contradicted").length;
  return (
    <Section title="Verdicts on the beliefs" tools={<small>{contradicted || "none"} contradicted</small>}>
      <ul class="rows short" aria-label="Verdicts">
        {judged.map((belief) => (
          <li key={beliefKey(belief)}>
            <button type="button" title={belief.reason} onClick={() => selectBelief(belief)}>
              <span>{claimOf(belief).text}</span>
              {experts.value.length > 1 && <Holder belief={belief} />}
              <Verdict verdict={belief.verdict} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Disagreements() {
  if (disagreements.value.length === 0) return null;
  return (
    <Disclosure title={`Where experts disagree (${disagreements.value.length})`}>
      {disagreements.value.map((held) => (
        <ul key={pairKey(held[0])} class="rows" aria-label={`Disagreement on ${held[0].from} and ${held[0].to}`}>
          {held.map((belief) => (
            <li key={beliefKey(belief)}>
              <button type="button" onClick={() => selectBelief(belief)}>
                <span>{claimOf(belief).text}</span>
                <Holder belief={belief} />
              </button>
            </li>
          ))}
        </ul>
      ))}
    </Disclosure>
  );
}
