/** @import { Belief, Knowledge } from "../engine/protocol" */
/** @import { Person } from "../project/experts.js" */
import { batch, computed } from "@preact/signals";
import { disagreementsIn, isHeldBy, shownName, withExperts } from "../project/experts.js";
import { pairKey } from "../project/knowledge.js";
import { commit, project } from "./history.js";
import { editKnowledge, knowledge } from "./knowledge.js";
import { activateExpert, experts } from "./view.js";

export const disagreements = computed(() => disagreementsIn(knowledge.value));
export const disputedPairs = computed(() => new Set(disagreements.value.flat().map(pairKey)));

/** @param {string} name */
export const isNameTaken = (name) => experts.value.some((expert) => shownName(expert.name) === name);

/** Adds an expert, who becomes the active one. */
export function addExpert() {
  let number = experts.value.length + 1;
  while (isNameTaken(`Expert ${number}`)) number++;
  batch(() => {
    commit("adding an expert", { experts: withExperts(experts.value, [`Expert ${number}`]) });
    activateExpert(experts.value[experts.value.length - 1]);
  });
}

/**
 * Edits the experts and all their beliefs, in use or kept aside, as one undo step.
 * @param {string} label
 * @param {(beliefs: Belief[]) => Belief[]} editBeliefs
 * @param {(experts: Person[]) => Person[]} editExperts
 */
function editEverywhere(label, editBeliefs, editExperts) {
  const edit = (/** @type {Knowledge} */ known) => ({ ...known, beliefs: editBeliefs(known.beliefs) });
  const alongside = () => ({
    aside: edit(project.value.aside),
    unsettled: project.value.unsettled?.flatMap((rule) =>
      editBeliefs([rule.belief]).map((belief) => ({ ...rule, belief })),
    ),
  });
  return editKnowledge(label, edit, { editExperts, alongside });
}

/** @type {(expert: Person, name: string) => Promise<boolean>} */
export const renameExpert = (expert, name) =>
  editEverywhere(
    "renaming the expert",
    (beliefs) => beliefs.map((belief) => (isHeldBy(belief, expert) ? { ...belief, expert: name } : belief)),
    (all) => all.map((other) => (other.id === expert.id ? { ...other, name } : other)),
  );

/** Removes an expert and their beliefs. @param {Person} expert */
export const removeExpert = (expert) =>
  editEverywhere(
    "removing the expert",
    (beliefs) => beliefs.filter((belief) => !isHeldBy(belief, expert)),
    (all) => (all.length > 1 ? all.filter((other) => other.id !== expert.id) : all),
  );
