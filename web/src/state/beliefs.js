// What experts say, and the edits by which they say it.
/** @import { Arc, Belief, Knowledge } from "../engine/protocol" */
/** @import { Distribution, PairState } from "../project/distribution.js" */
/** @import { End } from "../project/ends.js" */
/** @import { BeliefId } from "../project/knowledge.js" */
import { computed } from "@preact/signals";
import { isolated } from "../base/bidi.js";
import { isConstraint, LIKELY, oneWay, rounded, withProbability } from "../project/distribution.js";
import { concerns, defies, endsIn, impliedBy, isImplied, withEnd, within, withoutEnd } from "../project/ends.js";
import {
  arcOf,
  beliefKey,
  findBelief,
  inLikelierDirection,
  pairKey,
  withBeliefs,
  withinStep,
  withoutBelief,
} from "../project/knowledge.js";
import { asStrongFor } from "../project/strengths.js";
import { editKnowledge, knowledge } from "./knowledge.js";
import { inform } from "./notices.js";
import { byActiveExpert, deselect, holderOf, layer, names, selectPair, showBeliefsOf } from "./view.js";

/** Who has said that nothing causes a variable, or that it causes nothing. */
export const ends = computed(() => endsIn(knowledge.value, names.value));

/** The beliefs to draw and list: all but those implied by “Nothing causes this” or “This causes nothing”. */
export const statedBeliefs = computed(() => knowledge.value.beliefs.filter((belief) => !isImplied(belief, ends.value)));

/** @param {BeliefId} id */
const endsAt = (id) => ends.value.filter((end) => concerns(end, id));

/** A belief as it would be stored, given its expert's ends. @param {Belief} belief */
export const withinEnds = (belief) => endsAt(belief).reduce(within, belief);

/** @type {(known: Knowledge, belief: Belief) => Knowledge} */
function withStated(known, belief) {
  const end = endsAt(belief).find((other) => defies(belief, other));
  if (!end) return withBeliefs(known, [withinEnds(belief)]);
  const box = end.side === "root" ? "Nothing causes this" : "This causes nothing";
  throw new Error(`Select ${isolated(end.name)} and untick “${box}” first.`);
}

/** @type {(known: Knowledge, id: BeliefId) => Knowledge} */
function withdrawn(known, id) {
  const rule = impliedBy(id, ends.value);
  return rule ? withBeliefs(known, [rule]) : withoutBelief(known, id);
}

/**
 * Sets a belief's probabilities, and keeps its kind, sign and note.
 * @param {BeliefId} subject
 * @param {(held: Distribution | undefined) => Distribution} weigh is given the belief as earlier edits have left it
 * @param {symbol} [gesture]
 */
function reweigh(subject, weigh, gesture) {
  const id = { ...arcOf(subject), expert: subject.expert };
  if (layer.value === "learned") layer.value = "compare";
  showBeliefsOf(holderOf(id), true);
  const edit = (/** @type {Knowledge} */ known) => {
    const held = findBelief(known, id);
    const { forward, reverse, none } = weigh(held);
    return withStated(known, { ...held, ...id, forward, reverse, none });
  };
  return editKnowledge("the belief", edit, { gesture });
}

/** @type {(id: BeliefId, p: Distribution, gesture?: symbol) => Promise<boolean>} */
export const setStrength = (id, p, gesture) => reweigh(id, () => p, gesture);

/** @type {{ subject: string, state: PairState, value: number } | undefined} */
let lastTyped;

/**
 * Sets one probability. The one typed just before it stays, so that three can be typed in turn.
 * @type {(id: BeliefId, state: PairState, value: number) => Promise<boolean>}
 */
export const typeProbability = (id, state, value) =>
  reweigh(id, (held = LIKELY) => {
    if (id.lag) return oneWay(state === "forward" ? value : rounded(1 - value));
    const [before, subject] = [lastTyped, beliefKey(id) + id.from];
    lastTyped = { subject, state, value };
    const kept = before?.subject === subject && held[before.state] === before.value ? before.state : undefined;
    return withProbability(held, state, value, kept);
  });

/** @type {(label: string, id: BeliefId, details: Pick<Belief, "kind" | "sign" | "note">) => Promise<boolean>} */
const setDetails = (label, id, details) =>
  editKnowledge(label, (known) => ({
    ...known,
    beliefs: known.beliefs.map((belief) => (beliefKey(belief) === beliefKey(id) ? { ...belief, ...details } : belief)),
  }));

/** @type {(id: BeliefId, isPath: boolean) => Promise<boolean>} */
export const setPath = (id, isPath) => setDetails("the kind of belief", id, { kind: isPath ? "path" : undefined });

/** @type {(id: BeliefId, sign: Belief["sign"]) => Promise<boolean>} */
export const setSign = (id, sign) => setDetails("the sign", id, { sign });

/** @type {(id: BeliefId, note: string) => Promise<boolean>} */
export const setNote = (id, note) => setDetails("the note", id, { note: note.trim() || undefined });

/**
 * Runs an edit that a gesture asks for, unless it would replace a rule: then it is only offered.
 * @type {(id: BeliefId, label: string, edit: () => Promise<void>) => Promise<void>}
 */
async function sparingRules(id, label, edit) {
  const held = findBelief(knowledge.value, id);
  if (!held || !isConstraint(held) || (held.forward < 1 && endsAt(id).length > 0)) return edit();
  selectPair(id);
  inform(`The rule about ${isolated(id.from)} and ${isolated(id.to)} stays as it is.`, { label, run: edit });
}

/** Says "this probably causes that", unless the beliefs say so already. @param {Arc} arc */
export async function drawBelief(arc) {
  const id = byActiveExpert(arc);
  const held = findBelief(knowledge.value, id);
  if (held && held.forward > Math.max(held.reverse, held.none)) return selectPair(arc);
  return sparingRules(id, "Make it likely instead", async () => {
    if (await setStrength(id, asStrongFor(LIKELY, arc))) selectPair(arc);
  });
}

/**
 * Moves a belief to another pair or another lag, or turns it round. Two variables rise together or not whichever is the cause,
 * so a sign stays with its pair.
 * @type {(belief: Belief, arc: Arc) => Promise<void>}
 */
export function moveBelief(belief, arc) {
  const isTurned = pairKey(belief) === pairKey(arc);
  const sign = pairKey(withinStep(belief)) === pairKey(withinStep(arc)) ? belief.sign : undefined;
  const { lag = 0, ...said } = belief;
  const moved = { ...said, ...(lag !== (arc.lag ?? 0) && asStrongFor(belief, arc)), ...arcOf(arc), sign };
  const move = async () => {
    if (await editKnowledge("moving the belief", (known) => withStated(withdrawn(known, belief), moved))) {
      selectPair(arc, { viewed: holderOf(belief) });
    }
  };
  return isTurned ? move() : sparingRules(moved, "Replace it", move);
}

/**
 * Says that the active expert's belief about a link is about another lag. If they have none, or have one there too, it only shows that lag.
 * @type {(link: Arc, lag: number) => Promise<void>}
 */
export async function setLag(link, lag) {
  /** @param {Arc} arc */
  const statedAt = (arc) => findBelief({ ...knowledge.value, beliefs: statedBeliefs.value }, byActiveExpert(arc));
  const held = statedAt(link);
  const belief = held && inLikelierDirection(held);
  const target = { ...withinStep(belief ?? link), lag };
  if (belief && !statedAt(target)) await moveBelief(belief, target);
  else selectPair(target);
}

/** @param {BeliefId} id */
export async function removeBelief(id) {
  if (await editKnowledge("removing the belief", (known) => withdrawn(known, id))) deselect();
}

/** Says, or takes back, that nothing causes a variable or that it causes nothing. @type {(end: End, isSaid: boolean) => Promise<boolean>} */
export const setEnd = (end, isSaid) =>
  editKnowledge(`the rule about ${end.name}`, (known) => {
    if (!isSaid) return withoutEnd(known, end, names.value);
    const contrary = known.beliefs.find((belief) => concerns(end, belief) && defies(belief, end));
    if (!contrary) return withEnd(known, end, names.value);
    const [a, b] = [contrary.from, contrary.to].map(isolated);
    throw new Error(`The belief about ${a} and ${b} says otherwise. Change or remove it first.`);
  });
