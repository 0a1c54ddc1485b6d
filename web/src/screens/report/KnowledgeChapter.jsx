/** @import { Facts } from "./Report.jsx" */

import { arrow, counted, percent } from "../../base/words.js";
import { isHeldBy, shownName } from "../../project/experts.js";
import { beliefKey } from "../../project/knowledge.js";
import { Verdict } from "../shared/Verdict.jsx";
import { Chapter, Table } from "./parts.jsx";

/** @param {Facts} facts */
export function KnowledgeChapter({ work: { knowledge, aside, experts }, result }) {
  const { beliefs, tiers } = knowledge;
  const judged = new Map(result.beliefs?.map((belief) => [beliefKey(belief), belief]));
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
            shownName(expert.name),
            beliefs.filter((belief) => isHeldBy(belief, expert)).length,
            ...(trust ? [percent(trust.linkTrust), percent(trust.directionTrust), trust.standing] : ["–", "–", "–"]),
          ];
        })}
      />
      <Table
        caption="Beliefs and verdicts"
        heads={["From → to", "Expert", "Forward", "Reverse", "No link", "Verdict"]}
        numeric={[2, 3, 4]}
        rows={beliefs.map((belief) => {
          const found = judged.get(beliefKey(belief));
          return [
            arrow(belief),
            shownName(belief.expert),
            ...[belief.forward, belief.reverse, belief.none].map(percent),
            found ? [<Verdict key="verdict" verdict={found.verdict} />, <p key="reason">{found.reason}</p>] : "–",
          ];
        })}
      />
      {beliefs.length > 0 && result.beliefs && (
        <p>“The data alone” leave out the beliefs, but obey the tiers and the hard rules about other pairs.</p>
      )}
      {beliefs.length > 0 && !result.beliefs && <p>Only the search that averages gives trust and verdicts.</p>}
      {aside.beliefs.length > 0 && <p>Not used: {counted(aside.beliefs.length, "belief")} about columns left out.</p>}
      <Table
        caption="Tiers: no arrow runs to an earlier one"
        heads={["Tier", "Variables"]}
        rows={tiers.flatMap((members, i) => (members.length > 0 ? [[`Tier ${i + 1}`, members.join(", ")]] : []))}
      />
      <Table
        caption="Unmeasured causes: they bear on effects, and not on the arrows"
        heads={["Variable", "May share an unmeasured cause with"]}
        rows={knowledge.confounded?.map(({ from, to }) => [from, to]) ?? []}
      />
    </Chapter>
  );
}
