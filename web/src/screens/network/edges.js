/** @import { CanvasEdge as Edge } from "../../canvas/types.js" */
/** @import { Belief } from "../../engine/protocol" */
/** @import { ComparedArc } from "../../project/truth.js" */

import { arrow, link, percent } from "../../base/words.js";
import { isConstraint } from "../../project/distribution.js";
import { shownName, toneOf } from "../../project/experts.js";
import { beliefKey, inLikelierDirection, pairKey } from "../../project/knowledge.js";
import { disputedPairs } from "../../state/experts.js";
import { experts, holderOf } from "../../state/view.js";
import { VERDICTS } from "../shared/Verdict.jsx";
import { judgementOf } from "./verdicts.js";

/** @typedef {Edge & { belief?: Belief }} NetworkEdge `belief` runs the way the edge is drawn */

/** How much likelier than its reverse a direction must be for a belief to claim it, as in the engine's verdicts. */
const LEANING = 1.5;

/** The shortest start of a name that tells it from the other experts'. @param {string} name */
function shortened(name) {
  const others = experts.value.map((expert) => shownName(expert.name)).filter((other) => other !== name);
  const starts = [1, 2].map((length) => [...name].slice(0, length).join(""));
  const initials = name.split(/\s+/).map(([initial]) => initial);
  return starts.find((start) => !others.some((other) => other.startsWith(start))) ?? initials.slice(0, 3).join("");
}

/**
 * What a belief claims, by its likeliest state. One that asserts neither a link nor its absence denies a direction.
 * @type {(belief: Belief) => { head: Edge["head"], p: number, text: string, isOneWay?: boolean }}
 */
export function claimOf(belief) {
  const { from, to, forward, reverse, none } = inLikelierDirection(belief);
  if (forward <= none && none <= forward + reverse && forward >= LEANING * reverse) {
    return { head: "arrow", p: 1 - reverse, text: `not ${arrow({ from: to, to: from })}`, isOneWay: true };
  }
  if (none >= forward + reverse) return { head: "bar", p: none, text: `no link between ${from} and ${to}` };
  if (forward === reverse) return { head: "open", p: forward + reverse, text: link({ from, to }) };
  return { head: "arrow", p: forward, text: arrow({ from, to }) };
}

/** @type {(held: Belief, isLabelled: boolean) => NetworkEdge} */
export function beliefEdge(held, isLabelled) {
  const belief = inLikelierDirection(held);
  const { head, p, text, isOneWay } = claimOf(belief);
  const certainty = head === "bar" ? "never" : "must";
  const judged = judgementOf(held);
  const verdict = judged && VERDICTS[judged.verdict];
  const who = experts.value.length > 1 && shownName(belief.expert);
  const isDisputed = disputedPairs.value.has(pairKey(belief));
  const label = [
    isDisputed && "≠",
    who && shortened(who),
    verdict?.mark,
    isOneWay && "if linked",
    isLabelled && !who && !isOneWay && (p === 1 ? certainty : percent(p)),
  ];
  const claim = `Belief${who ? ` (${who})` : ""}: ${text}, ${percent(p)}`;
  return {
    id: `belief${beliefKey(belief)}`,
    from: belief.from,
    to: belief.to,
    head,
    line: isConstraint(belief) && p === 1 && !isOneWay ? "solid" : "dashed",
    weight: (isOneWay ? belief.forward : p) / 2,
    tone: toneOf(holderOf(belief)),
    label: label.filter(Boolean).join(" "),
    flagged: judged?.verdict === "contradicted",
    title: [claim, verdict?.label, isDisputed && "Experts disagree"].filter(Boolean).join(" · "),
    editable: true,
    belief,
  };
}

/** @satisfies {Record<ComparedArc["mark"], Pick<Edge, "tone" | "line" | "label">>} */
export const MARKS = {
  right: { tone: "good", line: "solid" },
  reversed: { tone: "warn", line: "solid", label: "reversed" },
  extra: { tone: "bad", line: "solid", label: "extra" },
  missing: { tone: "muted", line: "dashed", label: "missing" },
};

/** @type {(arc: ComparedArc) => NetworkEdge} */
export const comparedEdge = ({ mark, ...arc }) => ({
  ...arc,
  ...MARKS[mark],
  id: `marked${pairKey(arc)}`,
  head: "arrow",
  weight: 0.5,
  title: `${arrow(arc)}: ${mark}`,
});
