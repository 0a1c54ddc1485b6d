/** @import { Arc, CheckRequest, Knowledge } from "../engine/protocol" */
/** @import { Person } from "../project/experts.js" */
/** @import { Point, Project } from "../project/project.js" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { laneAt } from "../layout/lanes.js";
import { withExperts } from "../project/experts.js";
import { pairKey, unplaced, withOnlyConfounded, withOnlySelectedBy, withTier } from "../project/knowledge.js";
import { alignedWithLanes, isArrangedByLayout, lanes, positions, tidy } from "./arrangement.js";
import { commit, project } from "./history.js";
import { Job } from "./job.js";
import { dismiss, report } from "./notices.js";
import { trackEdit } from "./pendingEdits.js";
import { experts, fitCount, names } from "./view.js";

export const knowledge = computed(() => project.value.knowledge);

/** The pairs that may share an unmeasured cause. */
export const confounded = computed(() => knowledge.value.confounded ?? []);

/** The variables that decided which rows are in the table. */
export const selectedBy = computed(() => knowledge.value.selectedBy ?? []);

let pending = Promise.resolve(true);

/**
 * Applies an edit once the engine agrees that some graph can obey the outcome.
 * Edits take effect in the order they were made.
 * @param {string} label
 * @param {(knowledge: Knowledge) => Knowledge | Promise<Knowledge>} edit
 * @param {object} [options]
 * @param {symbol} [options.gesture]
 * @param {[string, Point]} [options.moved] a node dragged in the same step
 * @param {(experts: Person[]) => Person[]} [options.editExperts] a change to the experts in the same step
 * @param {() => Partial<Project>} [options.alongside] what else changes in that step
 * @param {string} [options.preface] goes before the reason for a refusal
 * @returns {Promise<boolean>} whether it was accepted
 */
export function editKnowledge(
  label,
  edit,
  { gesture, moved, editExperts = (all) => all, alongside, preface = "That change was not made. " } = {},
) {
  const apply = async () => {
    const before = knowledge.value;
    const after = await edit(before);
    if (after !== before) await call("check", { variables: names.value, knowledge: after });
    if (knowledge.value !== before) return false;
    const placed = moved ? new Map([...positions.value, moved]) : positions.value;
    const rearranged = moved || after.tiers !== before.tiers;
    const others = alongside?.();
    const holders = [...after.beliefs, ...(others?.aside?.beliefs ?? [])].map((belief) => belief.expert ?? "");
    const changes = { ...others, knowledge: after, experts: withExperts(editExperts(experts.value), holders) };
    batch(() => {
      dismiss();
      commit(label, { ...changes, ...(rearranged && { positions: alignedWithLanes(placed, after) }) }, gesture);
      if (after.tiers.length !== before.tiers.length) fitCount.value++;
    });
    return true;
  };
  pending = pending.then(apply).catch((error) => {
    report(error, preface);
    return false;
  });
  return trackEdit(pending);
}

/** Resolves when the edits made so far have been applied or refused. */
export const editsSettled = () => pending;

/** Says whether a pair may share an unmeasured cause. @type {(pair: Arc, isConfounded: boolean) => Promise<boolean>} */
export const setConfounded = (pair, isConfounded) =>
  editKnowledge("the unmeasured cause", (known) => {
    const others = (known.confounded ?? []).filter((other) => pairKey(other) !== pairKey(pair));
    return withOnlyConfounded(known, isConfounded ? [...others, pair] : others);
  });

/** Says whether a variable decided which rows are in the table. @type {(name: string, didSelect: boolean) => Promise<boolean>} */
export const setSelectedBy = (name, didSelect) =>
  editKnowledge("what selected the rows", (known) => {
    const others = (known.selectedBy ?? []).filter((other) => other !== name);
    return withOnlySelectedBy(known, didSelect ? [...others, name] : others);
  });

/** @type {(name: string, tier: number) => Promise<boolean>} */
export const setTier = (name, tier) => editKnowledge(`the tier of ${name}`, (known) => withTier(known, name, tier));

/** Edits the tiers and lays the network out, as one undo step. @type {(label: string, edit: (known: Knowledge) => Knowledge) => Promise<void>} */
export async function rearrangeTiers(label, edit) {
  const gesture = Symbol();
  if (await editKnowledge(label, edit, { gesture })) await tidy(label, gesture);
}

/** Puts every variable that has no tier in this one. @param {number} tier */
export const placeTheRest = (tier) =>
  rearrangeTiers("placing the rest", (known) =>
    unplaced(known, names.value).reduce((placed, name) => withTier(placed, name, tier), known),
  );

/** Moves a node, and puts it in the tier whose lane it lands in. @type {(name: string, point: Point) => Promise<boolean>} */
export const moveNode = (name, point) =>
  editKnowledge(`moving ${name}`, (known) => withTier(known, name, laneAt(lanes.value, point.y)), {
    moved: [name, point],
  });

/**
 * Lanes take room from the rest, so a network that nobody has arranged is laid out again, in the same undo step.
 * @type {(label: string, recount: (tiers: string[][]) => string[][]) => Promise<void>}
 */
async function recountTiers(label, recount) {
  const gesture = Symbol();
  const isMade = await editKnowledge(label, (known) => ({ ...known, tiers: recount(known.tiers) }), { gesture });
  if (isMade && isArrangedByLayout()) await tidy(label, gesture);
}

/** A single tier constrains nothing, so the first two are added and removed together. */
export const addTier = () => recountTiers("adding a tier", (tiers) => [...(tiers[0] ? tiers : [[]]), []]);

export const removeTier = () => recountTiers("removing a tier", (tiers) => (tiers[2] ? tiers.slice(0, -1) : []));

const checking = new Job("Checking", (/** @type {CheckRequest} */ request, options) => call("check", request, options));

/** What is legal but worth a look, such as a cycle of likely arcs. */
export const remarks = computed(() => checking.outcome.value?.output.remarks ?? []);

export function remarkOnEdits() {
  effect(() => {
    const request = { variables: names.value, knowledge: knowledge.value };
    if (!project.peek().blueprint) untracked(() => checking.run(request));
  });
}
