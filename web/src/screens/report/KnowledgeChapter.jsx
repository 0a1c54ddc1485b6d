/** @import { Belief, JudgedBelief, Variable } from "../../engine/protocol" */
/** @import { Facts } from "./Report.jsx" */

import { counted, percent } from "../../base/words.js";
import { isHeldBy } from "../../project/experts.js";
import { tiersConstrain } from "../../project/knowledge.js";
import { endStatementOf, fullStatementOf, probabilitiesOf, signOf, signStatementOf } from "../shared/statements.js";
import { Verdict } from "../shared/Verdict.jsx";
import { Chapter, Table } from "./parts.jsx";
import { saidIn } from "./said.js";

/** The page calls the default expert "You", but a report is read by others. @param {string} [name] */
const holderOf = (name) => name || "The\u00a0author";

/** @param {Facts} facts */
export function KnowledgeChapter({ work, result }) {
  const { knowledge, aside, experts, table } = work;
  const { beliefs, tiers } = knowledge;
  const { ends, stated } = saidIn({ work, result });
  const statements = [...ends.map(({ end }) => end), ...stated.map(({ belief }) => belief)];
  const holders = experts.filter((expert) => beliefs.some((belief) => isHeldBy(belief, expert)));
  return (
    <Chapter title="Experts and their beliefs">
      {beliefs.length === 0 && <p>No beliefs were given.</p>}
      <Table
        caption="Experts, and how far the data bear them out (trust)"
        heads={["Expert", "Beliefs", "Trust in links", "Trust in directions", "Standing"]}
        numeric={[1, 2, 3]}
        rows={holders.map((expert) => {
          const trust = result.experts?.find(({ name }) => name === expert.name);
          return [
            holderOf(expert.name),
            statements.filter((said) => isHeldBy(said, expert)).length,
            ...(trust ? [percent(trust.linkTrust), percent(trust.directionTrust), trust.standing] : ["–", "–", "–"]),
          ];
        })}
      />
      <Table
        caption="Beliefs and verdicts"
        heads={["Belief", "Expert", "Verdict"]}
        rows={[
          ...ends.map(({ end, verdict }) => [
            endStatementOf(end),
            holderOf(end.expert),
            verdict ? <Verdict key="verdict" verdict={verdict} /> : "–",
          ]),
          ...stated.map(({ belief, judged }) => [
            <Said key="said" belief={belief} variables={table.variables} />,
            holderOf(belief.expert),
            judged ? <Verdicts key="verdicts" {...judged} /> : "–",
          ]),
        ]}
      />
      {beliefs.length > 0 && result.beliefs && (
        <p>“The data alone” leave out every belief, even a certain one, but obey the tiers.</p>
      )}
      {beliefs.length > 0 && !result.beliefs && <p>Only the search that averages gives trust and verdicts.</p>}
      {aside.beliefs.length > 0 && <p>Not used: {counted(aside.beliefs.length, "belief")} about columns left out.</p>}
      <Table
        caption="Tiers: no arrow runs to an earlier one"
        heads={["Tier", "Variables"]}
        rows={tiers.flatMap((members, i) => (members.length > 0 ? [[`Tier ${i + 1}`, members.join(", ")]] : []))}
      />
      {tiers.flat().length > 0 && !tiersConstrain(knowledge) && <p>A single tier with members constrains nothing.</p>}
      <Table
        caption="Unmeasured causes: they bear on effects, and not on the arrows"
        heads={["Variable", "May share an unmeasured cause with"]}
        rows={knowledge.confounded?.map(({ from, to }) => [from, to]) ?? []}
      />
      {knowledge.selectedBy && (
        <p>
          Which rows are in the table was decided by {new Intl.ListFormat("en-GB").format(knowledge.selectedBy)}. That
          bears on effects, and not on the arrows.
        </p>
      )}
    </Chapter>
  );
}

/** @param {{ belief: Belief, variables: Variable[] }} props */
function Said({ belief, variables }) {
  return (
    <>
      {fullStatementOf(belief)}
      <p>{probabilitiesOf(belief)}</p>
      {signOf(belief) && <p>Sign: {signStatementOf(belief, variables)}.</p>}
      {belief.note && <p>Note: {belief.note}</p>}
    </>
  );
}

/** @param {JudgedBelief} judged */
function Verdicts(judged) {
  const { verdict, reason, signVerdict, signReason } = judged;
  return (
    <>
      <Verdict verdict={verdict} />
      <p>{reason}</p>
      {signOf(judged) && signVerdict && (
        <p>
          Sign: <Verdict verdict={signVerdict} /> {signReason}
        </p>
      )}
    </>
  );
}
