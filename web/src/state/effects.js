// The project's questions about effects: which is open, and the edits to them.
/** @import { Effect, EffectQuestion } from "../engine/protocol" */
/** @import { Target } from "./answers.js" */
import { batch, computed, signal } from "@preact/signals";
import { withTiersAround } from "../project/knowledge.js";
import { changedQuestion } from "../project/questions.js";
import { causesOf, effectOf } from "./answers.js";
import { commit, project } from "./history.js";
import { Inquiry } from "./inquiry.js";
import { rearrangeTiers } from "./knowledge.js";
import { names } from "./view.js";

export const view = signal(/** @type {"effect" | "causes"} */ ("effect"));

const saved = computed(() => project.value.effects);
export const questions = computed(() => saved.value ?? []);

/** A new question that still lacks its cause or its outcome. Any change to the saved ones, as by Undo, drops it. */
const begun = signal(
  /** @type {{ draft: Partial<EffectQuestion>, among: typeof saved.value } | undefined} */ (undefined),
);
export const draft = computed(() => {
  const it = begun.value?.among === saved.value ? begun.value?.draft : undefined;
  return it && [it.cause, it.outcome].every((name) => !name || names.value.includes(name)) ? it : undefined;
});

const chosenIndex = signal(0);
const openIndex = computed(() => Math.min(chosenIndex.value, questions.value.length - 1));

/** The question on show. @type {import("@preact/signals").ReadonlySignal<EffectQuestion | undefined>} */
export const question = computed(() => (draft.value ? undefined : questions.value[openIndex.value]));

/** What the controls hold. @type {import("@preact/signals").ReadonlySignal<Partial<EffectQuestion>>} */
export const form = computed(() => draft.value ?? question.value ?? {});

const chosenTarget = signal(/** @type {Target | undefined} */ (undefined));

/** The outcome whose causes are ranked. */
export const target = computed(() =>
  chosenTarget.value && names.value.includes(chosenTarget.value.outcome) ? chosenTarget.value : undefined,
);

export const estimating = new Inquiry("Estimating the effect", question, effectOf);
export const ranking = new Inquiry("Ranking the causes", target, causesOf);

/** @param {number} index */
export const openQuestion = (index) =>
  batch(() => {
    begun.value = undefined;
    chosenIndex.value = index;
    view.value = "effect";
  });

/** @param {Partial<EffectQuestion>} draft */
export const beginQuestion = (draft = {}) =>
  batch(() => {
    begun.value = { draft, among: saved.value };
    view.value = "effect";
  });

export function dropDraft() {
  begun.value = undefined;
}

/** Adds a question, or opens it if it was asked before. @param {EffectQuestion} asked */
export function ask(asked) {
  const spell = (/** @type {EffectQuestion} */ question) => JSON.stringify(question, Object.keys(question).sort());
  const index = questions.value.findIndex((other) => spell(other) === spell(asked));
  batch(() => {
    if (index < 0) commit("asking the question", { effects: [...questions.value, asked] });
    openQuestion(index < 0 ? questions.value.length - 1 : index);
  });
}

/** Changes the open question, or fills in the new one. @param {Partial<EffectQuestion>} changes */
export function editQuestion(changes) {
  const edited = changedQuestion(form.value, changes);
  const { cause, outcome } = edited;
  if (!cause || !outcome) return beginQuestion(edited);
  if (!question.value) return ask({ ...edited, cause, outcome });
  commit("changing the question", { effects: questions.value.with(openIndex.value, { ...edited, cause, outcome }) });
}

/** @param {number} index */
export const removeQuestion = (index) =>
  batch(() => {
    if (index < openIndex.value) chosenIndex.value = openIndex.value - 1;
    commit("removing the question", { effects: questions.value.toSpliced(index, 1) });
  });

/** @param {number} level */
export const chooseLevel = (level) => commit("the level of the intervals", { level });

/** Takes a variable as the cause of a new question, or as its outcome if it has a cause. @param {string} name */
export function pick(name) {
  if (draft.value?.cause === name) dropDraft();
  else if (draft.value) editQuestion(draft.value.cause ? { outcome: name } : { cause: name });
  else beginQuestion({ cause: name });
}

/** Shows the ranking, by default for the outcome in the controls. @param {Partial<Target>} wanted */
export const rankCauses = ({ outcome, state } = form.value) =>
  batch(() => {
    if (outcome) chosenTarget.value = { outcome, state };
    view.value = "causes";
  });

/** Writes the tiers that say which of the variables of unknown place came before the cause. @type {(effect: Effect, earlier: string[]) => Promise<void>} */
export const settleOrder = ({ cause, outcome, order }, earlier) =>
  rearrangeTiers("the order of the variables", (known) => {
    const later = order?.unknown.filter((name) => !earlier.includes(name)) ?? [];
    return withTiersAround(known, cause, [...(order?.before ?? []), ...earlier], [...later, outcome]);
  });
