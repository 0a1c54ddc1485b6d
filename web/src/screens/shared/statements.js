// Beliefs in words.
/** @import { Belief } from "../../engine/protocol" */
/** @import { End } from "../../project/ends.js" */
import { isolated } from "../../base/bidi.js";
import { arrow, link, percent } from "../../base/words.js";
import { inLikelierDirection } from "../../project/knowledge.js";
import { strengthWordOf } from "../../project/strengths.js";

/** How much likelier than its reverse a direction must be for a belief to claim it, as in the engine's verdicts. */
const LEANING = 1.5;

/**
 * What a belief claims, and with what probability. One that asserts neither a link nor its absence denies a direction.
 * @type {(belief: Belief) => { text: string, p: number }}
 */
export function statementOf(belief) {
  const { from, to, forward, reverse, none } = inLikelierDirection(belief);
  const [a, b] = [isolated(from), isolated(to)];
  const say = (/** @type {number} */ p, /** @type {string} */ direct, /** @type {string} */ path) => ({
    text: belief.kind === "path" ? path : direct,
    p,
  });
  if (forward <= none && none <= forward + reverse && forward >= LEANING * reverse) {
    return say(1 - reverse, `not ${arrow({ from: to, to: from })}`, `${b} does not affect ${a}`);
  }
  if (none >= forward + reverse) {
    return say(none, `no link between ${a} and ${b}`, `neither of ${a} and ${b} affects the other`);
  }
  if (forward === reverse) return say(forward + reverse, link({ from, to }), `one of ${a} and ${b} affects the other`);
  return say(forward, arrow({ from, to }), `${a} affects ${b}, directly or not`);
}

/** The claim with its number, and with its word where the word is about that claim. @param {Belief} belief */
export function fullStatementOf(belief) {
  const { text, p } = statementOf(belief);
  const likelier = inLikelierDirection(belief);
  const word = likelier.forward === p ? strengthWordOf(likelier) : undefined;
  return `${text}: ${word ? `${word} (${percent(p)})` : percent(p)}`;
}

/** A sign is about the likelier direction. @param {Belief} belief */
export function signStatementOf(belief) {
  const { from, to, sign } = inLikelierDirection(belief);
  return sign && `${isolated(from)} ${sign} ${isolated(to)}`;
}

/** @param {End} end */
export const endStatementOf = ({ name, side }) =>
  side === "root" ? `Nothing causes ${isolated(name)}` : `${isolated(name)} causes nothing`;
