/** @import { Belief, Clash, Unsettled } from "../../engine/protocol" */
import { isolated } from "../../base/bidi.js";
import { listed, percent } from "../../base/words.js";
import { beliefKey } from "../../project/knowledge.js";
import { softened } from "../../project/rules.js";
import { clashes, keepSoftened, leaveOut, uphold } from "../../state/clashes.js";
import { hidesExperts, nameOnScreen } from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";
import { ruleStatementOf, statementOf } from "../shared/statements.js";
import "./clashes.css";

/** The rules from files that cannot hold as they were given. */
export function Clashes() {
  if (clashes.value.length === 0) return null;
  return (
    <Section title="Clashes to settle">
      <ul class="clashes stack" aria-label="Clashes to settle">
        {clashes.value.map(({ rule, clash }) => (
          <Waiting key={beliefKey(rule.belief)} rule={rule} clash={clash} />
        ))}
      </ul>
    </Section>
  );
}

/** @param {Belief} rival */
const heldAgainst = (rival) => `“${ruleStatementOf(rival)}” (${isolated(nameOnScreen(rival.expert))})`;

/** A file's name often holds its author's, so it is hidden with the names. @param {{ rule: Unsettled, clash?: Clash }} props */
function Waiting({ rule, clash }) {
  const { belief, file } = rule;
  const against = [...(clash?.tiers ? ["the tiers"] : []), ...(clash?.rivals ?? []).map(heldAgainst)];
  const share = percent(statementOf(softened(belief)).p);
  return (
    <li class="callout stack">
      <p>
        <strong>{ruleStatementOf(belief)}</strong>
        <small>
          {[nameOnScreen(belief.expert), ...(hidesExperts.value ? [] : [file])].map(isolated).join(", in ")}
        </small>
      </p>
      <p>
        {clash &&
          (against.length > 0 ? `It cannot hold beside ${listed(against)}. ` : "Nothing stands against it now. ")}
        Until you choose, it counts as {share}.
      </p>
      <div class="toolbar">
        <Button onClick={() => keepSoftened(rule)}>Keep at {share}</Button>
        <Button onClick={() => leaveOut(rule)}>Leave it out</Button>
        {clash && !clash.tiers && (
          <Button onClick={() => uphold(rule, clash)}>
            {clash.rivals ? `Uphold it, and soften the other${clash.rivals.length > 1 ? "s" : ""}` : "Uphold it"}
          </Button>
        )}
      </div>
    </li>
  );
}
