/** @import { Arc, Belief } from "../../engine/protocol" */
/** @import { Person } from "../../project/experts.js" */
import { ChartScatter, SlidersHorizontal, Trash2, X } from "lucide-preact";
import { isConstraint } from "../../project/distribution.js";
import { concerns } from "../../project/ends.js";
import { isHeldBy } from "../../project/experts.js";
import { beliefKey, findBelief, pairKey } from "../../project/knowledge.js";
import { ends, removeBelief, statedBeliefs } from "../../state/beliefs.js";
import { project } from "../../state/history.js";
import { knowledge } from "../../state/knowledge.js";
import { activateExpert, activeExpert, deselect, hidesExperts, nameOnScreen, selectPair } from "../../state/view.js";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import { Section } from "../../widgets/panels.jsx";
import { endStatementOf, fullStatementOf, ruleStatementOf, signOf, signStatementOf } from "../shared/statements.js";
import { BeliefDetails, PathSwitch } from "./BeliefDetails.jsx";
import { BeliefRow } from "./BeliefSummary.jsx";
import { Holder, PairNames } from "./badges.jsx";
import { Finding } from "./Finding.jsx";
import { Strengths } from "./Strengths.jsx";
import { When } from "./When.jsx";

/** @param {Person} expert */
const isYou = ({ name }) => name === "" && !hidesExperts.value;

/** @type {(expert: Person, hasSpoken: boolean) => string} */
function titleFor(expert, hasSpoken) {
  if (isYou(expert)) return hasSpoken ? "Your belief" : "What do you believe?";
  const name = nameOnScreen(expert.name);
  return hasSpoken ? `${name}’s belief` : `What does ${name} believe?`;
}

/**
 * One expert's belief about a pair, what was learned, and what the others say. Only the speaker's can be edited.
 * @param {{ pair: Arc, isFolded: boolean, viewed?: Person }} props
 */
export function PairInspector({ pair, isFolded, viewed }) {
  const stated = statedBeliefs.value.filter((belief) => pairKey(belief) === pairKey(pair));
  const expert = viewed && stated.some((belief) => isHeldBy(belief, viewed)) ? viewed : activeExpert.value;
  const isSpeaker = expert.id === activeExpert.value.id;
  const id = { ...pair, expert: expert.name || undefined };
  const belief = findBelief({ ...knowledge.value, beliefs: stated }, id);
  const others = stated.filter((other) => !isHeldBy(other, expert));
  const editable = isSpeaker ? belief : undefined;
  return (
    <Section
      title={titleFor(expert, belief !== undefined)}
      tools={
        <>
          {editable && (
            <IconButton
              icon={isFolded ? SlidersHorizontal : ChartScatter}
              label={isFolded ? "Adjust this belief" : "Make room for the data"}
              onClick={() => selectPair(pair, { isFolded: !isFolded })}
            />
          )}
          {editable && <IconButton icon={Trash2} label="Remove this belief" onClick={() => removeBelief(editable)} />}
          <IconButton icon={X} label="Close" onClick={deselect} />
        </>
      }
    >
      <PairNames pair={pair} />
      <When pair={pair} isEditing={editable !== undefined && !isFolded} />
      {isSpeaker && !(editable && isFolded) && <Strengths id={id} belief={belief} />}
      {belief && (!isSpeaker || isFolded) && <Statement belief={belief} />}
      {editable && !isFolded && <PathSwitch belief={editable} />}
      {editable && !isFolded && <BeliefDetails key={beliefKey(editable)} belief={editable} />}
      {!isSpeaker && (
        <div class="chips">
          <Button onClick={() => activateExpert(expert)}>Edit as {nameOnScreen(expert.name)}</Button>
          <Button look="quiet" onClick={() => selectPair(pair)}>
            {isYou(activeExpert.value) ? "Give your own" : `Ask ${nameOnScreen(activeExpert.value.name)}`}
          </Button>
        </div>
      )}
      <Rules pair={pair} others={others} />
      <Finding pair={pair} belief={belief} />
      {others.length > 0 && (
        <div>
          <p class="hint">Others say</p>
          <ul class="rows" aria-label="What others say">
            {others.map((other) => (
              <BeliefRow key={beliefKey(other)} belief={other} isFull />
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}

/** @param {{ belief: Belief }} props */
function Statement({ belief }) {
  return (
    <div class="statement">
      <p>{fullStatementOf(belief)}</p>
      {signOf(belief) && <p>{signStatementOf(belief, project.value.table.variables)}</p>}
      {belief.note && <p class="hint">{belief.note}</p>}
    </div>
  );
}

/** The rules that bind a pair whatever the belief on show says. @param {{ pair: Arc, others: Belief[] }} props */
function Rules({ pair, others }) {
  const binding = ends.value.filter((end) => concerns(end, { ...pair, expert: end.expert }));
  const addsRule = (/** @type {Belief} */ belief) =>
    binding.some((end) => concerns(end, belief)) ? belief.none === 0 || belief.none === 1 : isConstraint(belief);
  const rules = [
    ...binding.map((end) => ({ expert: end.expert, text: endStatementOf(end) })),
    ...others.filter(addsRule).map((belief) => ({ expert: belief.expert, text: ruleStatementOf(belief) })),
  ];
  return rules.map((rule) => (
    <p key={rule.text + rule.expert} class="callout rule">
      <Holder belief={rule} /> set a rule that no belief or data overturn — {rule.text}.
    </p>
  ));
}
