// Beliefs in words. No other file writes one, and an arrow never stands for a denial.
/** @import { Belief, Variable } from "../../engine/protocol" */
/** @import { End } from "../../project/ends.js" */
import { isolated } from "../../base/bidi.js";
import { arrow, link, percent } from "../../base/words.js";
import { onlyForward } from "../../project/distribution.js";
import { inLikelierDirection } from "../../project/knowledge.js";
import { strengthWordOf } from "../../project/strengths.js";
import { later, timedArrow, when } from "./later.js";

/** How much likelier than its reverse a direction must be for a belief to claim it, as in the engine's verdicts. */
const LEANING = 1.5;

/**
 * What a belief claims, and with what probability. One that asserts neither a link nor its absence denies a direction.
 * @type {(belief: Belief) => { claim: "arc" | "link" | "absent" | "one-way", text: string, p: number }}
 */
export function statementOf(belief) {
  const { from, to, forward, reverse, none } = inLikelierDirection(belief);
  const [a, b] = [isolated(from), isolated(to)];
  /** @type {(direct: string, path: string) => string} */
  const say = (direct, path) => (belief.kind === "path" ? path : direct);
  if (belief.lag) {
    const delay = when(belief);
    return forward >= none
      ? { claim: "arc", p: forward, text: say(timedArrow(belief), `${a} affects ${b}${delay}, directly or not`) }
      : {
          claim: "absent",
          p: none,
          text: say(`${a} does not directly cause ${b}`, `${a} does not affect ${b}`) + delay,
        };
  }
  if (forward <= none && none <= forward + reverse && forward >= LEANING * reverse) {
    return {
      claim: "one-way",
      p: 1 - reverse,
      text: say(`${b} does not directly cause ${a}`, `${b} does not affect ${a}`),
    };
  }
  if (none >= forward + reverse) {
    return {
      claim: "absent",
      p: none,
      text: say(`no link between ${a} and ${b}`, `neither of ${a} and ${b} affects the other`),
    };
  }
  if (forward === reverse)
    return {
      claim: "link",
      p: forward + reverse,
      text: say(link({ from, to }), `one of ${a} and ${b} affects the other`),
    };
  return { claim: "arc", p: forward, text: say(arrow({ from, to }), `${a} affects ${b}, directly or not`) };
}

/** The claim with its number, and with its word where the word is about that claim. @param {Belief} belief */
export function fullStatementOf(belief) {
  const { text, p } = statementOf(belief);
  const likelier = inLikelierDirection(belief);
  const word = likelier.forward === p ? strengthWordOf(likelier) : undefined;
  return `${text}: ${word ? `${word} (${percent(p)})` : percent(p)}`;
}

/** A belief's probabilities in a sentence. @param {Belief} belief */
export function probabilitiesOf(belief) {
  const { from, to, lag, forward, reverse, none } = inLikelierDirection(belief);
  const rest = lag ? `no link ${percent(none)}` : `the reverse ${percent(reverse)}, neither ${percent(none)}`;
  return `${isolated(from)} to ${isolated(to)}${when(belief)} ${percent(forward)}, ${rest}.`;
}

/** What a belief with a probability of 0 rules out. @param {Belief} belief */
export function ruleStatementOf(belief) {
  const { forward, reverse, none } = inLikelierDirection(belief);
  if (forward === 1 || none === 1) return fullStatementOf(belief);
  const bare = reverse === 0 ? onlyForward() : { forward: 0.5, reverse: 0.5, none: 0 };
  return statementOf({ ...inLikelierDirection(belief), ...bare }).text;
}

/** What each of a belief's three probabilities is that of. @param {Belief} belief */
export function stateClaimsOf({ from, to, kind, lag }) {
  const [a, b] = [isolated(from), isolated(to)];
  if (lag) {
    const forward = kind === "path" ? `${a} affecting ${b}${when({ lag })}` : timedArrow({ from, to, lag });
    return { forward, reverse: "", none: `no ${kind === "path" ? "path" : "link"} from ${a} to ${b}${when({ lag })}` };
  }
  return kind === "path"
    ? { forward: `${a} affecting ${b}`, reverse: `${b} affecting ${a}`, none: `no path between ${a} and ${b}` }
    : { forward: arrow({ from, to }), reverse: arrow({ from: to, to: from }), none: `no link between ${a} and ${b}` };
}

/** A belief that rules the link out keeps its sign for later, but does not claim it. @param {Belief} belief */
export const signOf = ({ sign, none }) => (none < 1 ? sign : undefined);

/**
 * A sign is about the likelier direction, and holds only if there is a link. It names the states, since the higher of two may be "no".
 * @type {(belief: Belief, variables: Variable[]) => string}
 */
export function signStatementOf(belief, variables) {
  const { from, to, sign } = inLikelierDirection(belief);
  /** @type {(name: string, rank: number) => string} */
  const stateOf = (name, rank) => isolated(variables.find((other) => other.name === name)?.states.at(rank) ?? "");
  const [cause, effect] = [stateOf(from, -1), stateOf(to, sign === "raises" ? -1 : 0)];
  const proviso = ["absent", "one-way"].includes(statementOf(belief).claim) ? "if there is a link, " : "";
  return `${proviso}${isolated(from)} ${sign} ${isolated(to)}${later(belief)} (“${cause}” favours “${effect}”)`;
}

/** @param {End} end */
export const endStatementOf = ({ name, side }) =>
  (side === "root" ? `Nothing causes ${isolated(name)}` : `${isolated(name)} causes nothing`) + when({});
