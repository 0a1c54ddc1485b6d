/** @import { Belief } from "../engine/protocol" */
/** @import { Person } from "../project/experts.js" */
import { batch, computed } from "@preact/signals";
import { disagreementsIn, isHeldBy, shownName, withExperts } from "../project/experts.js";
import { pairKey } from "../project/knowledge.js";
import { commit } from "./history.js";
import { editKnowledge, knowledge } from "./knowledge.js";
import { experts, speakAs } from "./view.js";

export const disagreements = computed(() => disagreementsIn(knowledge.value));
export const disputedPairs = computed(() => new Set(disagreements.value.flat().map(pairKey)));

/** @param {string} name */
export const isNameTaken = (name) => experts.value.some((expert) => shownName(expert.name) === name);

/** Adds an expert, who speaks next. */
export function addExpert() {
  let number = experts.value.length + 1;
  while (isNameTaken(`Expert ${number}`)) number++;
  batch(() => {
    commit("adding an expert", { experts: withExperts(experts.value, [`Expert ${number}`]) });
    speakAs(experts.value[experts.value.length - 1]);
  });
}

/** @type {(expert: Person, name: string) => Promise<boolean>} */
export function renameExpert(expert, name) {
  const renamed = (/** @type {Belief} */ belief) => (isHeldBy(belief, expert) ? { ...belief, expert: name } : belief);
  return editKnowledge("renaming the expert", (known) => ({ ...known, beliefs: known.beliefs.map(renamed) }), {
    editExperts: (all) => all.map((other) => (other.id === expert.id ? { ...other, name } : other)),
  });
}

/** Their beliefs go with them. @param {Person} expert */
export const removeExpert = (expert) =>
  editKnowledge(
    `removing ${shownName(expert.name)}`,
    (known) => ({ ...known, beliefs: known.beliefs.filter((belief) => !isHeldBy(belief, expert)) }),
    { editExperts: (all) => (all.length > 1 ? all.filter((other) => other.id !== expert.id) : all) },
  );
