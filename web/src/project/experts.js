/** @import { Belief, Knowledge } from "../engine/protocol" */
import { groups } from "../base/groups.js";
import { PAIR_STATES } from "./distribution.js";
import { isPath, pairKey } from "./knowledge.js";

/**
 * Someone whose beliefs are weighed together. The default expert's name is empty.
 * @typedef {{ id: number, name: string }} Person `id` outlasts renaming, and picks the colour
 */

const COLOURS = 6;

/** @type {Person} */
export const DEFAULT_EXPERT = { id: 0, name: "" };

/** @param {string | undefined} name */
export const shownName = (name) => name || "You";

/** @type {(expert: Person) => `expert-${number}`} */
export const toneOf = ({ id }) => `expert-${id % COLOURS}`;

/** @type {(belief: Pick<Belief, "expert">, expert: Person) => boolean} */
export const isHeldBy = (belief, { name }) => (belief.expert ?? "") === name;

/** Adds an expert for each new name. @type {(experts: Person[], names: string[]) => Person[]} */
export function withExperts(experts, names) {
  let all = experts;
  for (const name of new Set(names)) {
    if (all.some((expert) => expert.name === name)) continue;
    const taken = new Set(all.map((expert) => expert.id));
    let id = 0;
    while (taken.has(id)) id++;
    all = [...all, { id, name }];
  }
  return all;
}

/** Those who hold the beliefs, or else the default expert. @param {Knowledge} knowledge */
export const expertsOf = ({ beliefs }) =>
  withExperts(
    beliefs.length > 0 ? [] : [DEFAULT_EXPERT],
    beliefs.map(({ expert = "" }) => expert),
  );

/** The ways of joining a pair that a belief's likeliest states allow: by an arc, only through others, or not at all. @param {Belief} belief */
function likeliestStates(belief) {
  const [forth, back] = [`via ${belief.from}`, `via ${belief.to}`];
  const [arc, reverseArc] = [`arc ${belief.from}`, `arc ${belief.to}`];
  const ways = isPath(belief)
    ? { forward: [arc, forth], reverse: [reverseArc, back], none: ["apart"] }
    : { forward: [arc], reverse: [reverseArc], none: ["apart", forth, back] };
  const most = Math.max(belief.forward, belief.reverse, belief.none);
  return PAIR_STATES.filter((state) => belief[state] === most).flatMap((state) => ways[state]);
}

/** The beliefs about each pair on which no state is everyone's likeliest. @param {Knowledge} knowledge */
export const disagreementsIn = ({ beliefs }) =>
  [...groups(beliefs, pairKey)].filter(
    (held) =>
      held.map(likeliestStates).reduce((shared, own) => shared.filter((state) => own.includes(state))).length === 0,
  );

/** The shortest start of a name, or else its initials, that tells it from the others. @type {(name: string, others: string[]) => string} */
export function shortName(name, others) {
  const initialsOf = (/** @type {string} */ whole) =>
    whole
      .match(/(?<!\S)\S/gu)
      ?.slice(0, 3)
      .join("") ?? "";
  const starts = [...name].map((_, i, letters) => letters.slice(0, i + 1).join(""));
  const isOwn = (/** @type {string} */ short) =>
    !others.some((other) => other.startsWith(short) || initialsOf(other) === short);
  return [...starts.slice(0, 2), initialsOf(name), ...starts.slice(2)].find(isOwn) ?? name;
}
