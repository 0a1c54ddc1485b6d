/** @import { Arc, Condition as SavedCondition, File, LearnedArc, Model, QueryResult, Variable } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isolated } from "../base/bidi.js";
import { listed } from "../base/words.js";
import { call, EngineError } from "../engine/client.js";
import { commit, project } from "./history.js";
import { Job } from "./job.js";
import { learnedArcs, result } from "./learning.js";
import { model } from "./model.js";
import { dismiss, report } from "./notices.js";
import { trackEdit } from "./pendingEdits.js";

/**
 * @typedef {SavedCondition["mode"]} Mode
 * @typedef {SavedCondition & { typed?: boolean }} Condition typed marks a number that the engine has yet to read
 * @typedef {{ model: Model, variables: Variable[], arcs: (Arc & Partial<LearnedArc>)[] }} Network
 * @typedef {{ network: Network, conditions: Condition[] }} Question
 * @typedef {Question & QueryResult & { refused?: boolean }} Answer refused marks one that stands in for another
 */

/** What pressing a state does. */
export const mode = signal(/** @type {Mode} */ ("observe"));
export const selectedName = signal(/** @type {string | undefined} */ (undefined));

const reading = new Job("Reading", (/** @type {File} */ file, options) => call("readNetwork", file, options));
const table = computed(() => project.value.table);
const seed = computed(() => project.value.settings.seed);

/** The model with its graph. @type {import("@preact/signals").ReadonlySignal<Network | undefined>} */
const network = computed(() => {
  const [it, read] = [model.value, reading.outcome.value];
  if (it?.fitted) return { model: it, variables: table.value.variables, arcs: learnedArcs.value };
  return it && read && read.input === it.network ? { ...read.output, model: it } : undefined;
});

/** @type {Condition[]} */
const NOTHING_SET = [];
const saved = computed(() => project.value.conditions ?? NOTHING_SET);
const variables = computed(() => network.value?.variables ?? table.value.variables);

/** The learned network's variables that take any number as well as their bins. */
const numbers = computed(() => (network.value?.model.fitted && result.value?.numbers) || []);

/** The project's conditions, less those on a variable or state that is gone. */
const applicable = computed(() => {
  const fitting = saved.value.filter(({ variable, state, isValue }) =>
    isValue
      ? numbers.value.includes(variable)
      : variables.value.some(({ name, states }) => name === variable && states.includes(state)),
  );
  return fitting.length < saved.value.length ? fitting : saved.value;
});

/**
 * Conditions that stand in for the project's while those and the network stay as they are: edits that the engine has
 * yet to accept, which have the label of their undo step, or what is left after a refusal. The waiting edits come next.
 * @typedef {Question & { replaces: Condition[], label?: string, edits?: Edit[], waiting?: Edit[] }} Draft
 * @typedef {{ label: string, apply: (set: Condition[]) => Condition[] }} Edit
 */
const draft = signal(/** @type {Draft | undefined} */ (undefined));

const liveDraft = computed(() => {
  const it = draft.value;
  const isSameNetwork = it?.label ? it.network.variables === variables.value : it?.network === network.value;
  return it?.replaces === saved.value && isSameNetwork ? it : undefined;
});

/** The observations and interventions in force. @type {import("@preact/signals").ReadonlySignal<Condition[]>} */
export const conditions = computed(() => liveDraft.value?.conditions ?? applicable.value);

/** The saved conditions that the network has come to refuse, as when an edit makes an observation impossible. */
export const unapplied = computed(() => {
  const it = liveDraft.value;
  if (!it || it.label) return NOTHING_SET;
  return applicable.value.filter(({ variable }) => !it.conditions.some((other) => other.variable === variable));
});

/** @param {Question} question */
export function scenarioOf({ network, conditions }) {
  const set = (/** @type {Mode} */ how) =>
    conditions.filter((condition) => condition.mode === how).map(({ variable, state }) => ({ variable, state }));
  return { model: network.model, given: set("observe"), do: set("intervene") };
}

/**
 * Marks each typed number that the model kept as a value. Any other gives way to the bin that the answer is certain of.
 * @type {(set: Condition[], result: QueryResult) => Condition[]}
 */
function asRead(set, { posteriors }) {
  if (!set.some(({ typed }) => typed)) return set;
  return set.map(({ typed, ...condition }) => {
    const marginal = posteriors.find(({ name }) => name === condition.variable);
    if (!typed || !marginal) return condition;
    if (marginal.number?.typed) return { ...condition, isValue: true };
    return { ...condition, state: marginal.states.find((_, i) => marginal.probabilities[i] > 0.5) ?? condition.state };
  });
}

/**
 * If the engine refuses the conditions, such as impossible evidence, the last answer stands.
 * @type {(question: Question, options: JobOptions) => Promise<Answer>}
 */
async function ask(question, options) {
  const open = question.network.arcs.filter((arc) => arc.direction === "open").map(({ from, to }) => ({ from, to }));
  try {
    const found = await call("query", { ...scenarioOf(question), open, seed: seed.value }, options);
    return { ...question, ...found, conditions: asRead(question.conditions, found) };
  } catch (error) {
    if (!(error instanceof EngineError) || question.conditions.length === 0 || options.signal.aborted) throw error;
    const last = answer.value;
    const fallback = last?.network === question.network ? last : await ask({ ...question, conditions: [] }, options);
    if (!options.cancellation.aborted) report(error, "That was not applied. ");
    return { ...fallback, refused: true };
  }
}

/** @type {Job<Question, Answer>} */
export const asking = new Job("Working it out", ask);

/** The newest answer about the variables on show. */
export const answer = computed(() => {
  const latest = asking.outcome.value?.output;
  return latest?.network.variables === network.value?.variables ? latest : undefined;
});

const SEE_EFFECTS = "The Effects tab says which effects the table can give.";

/**
 * The cautions of the answer on show. Forcing a variable cuts the arrows into it, which removes no bias from a cause
 * that the network lacks, or from the way that the rows were selected.
 */
export const cautions = computed(() => {
  const { conditions = [], caution, network } = answer.value ?? {};
  const forced = conditions.filter(({ mode }) => mode === "intervene").map(({ variable }) => variable);
  const unmeasured = forced.flatMap((name) => {
    const partners = (project.value.knowledge.confounded ?? [])
      .flatMap(({ from, to }) => (from === name ? to : to === name ? from : []))
      .filter((other) => !forced.includes(other));
    if (partners.length === 0) return [];
    const shared = `${isolated(name)} may share an unmeasured cause with ${listed(partners.map(isolated))}.`;
    return `${shared} These bars and intervals leave that out, so they may not show what forcing it does. ${SEE_EFFECTS}`;
  });
  const { selectedBy = [] } = project.value.knowledge;
  const selection =
    forced.length > 0 && selectedBy.length > 0 && network?.model.fitted
      ? [
          `Which rows are in the table was decided by ${listed(selectedBy.map(isolated))}. These bars and intervals take the rows for a fair sample, so they may not show what forcing ${listed(forced.map(isolated))} does. ${SEE_EFFECTS}`,
        ]
      : [];
  return [...unmeasured, ...selection, ...(caution ? [caution.text] : [])];
});

export const isWorking = computed(() => (reading.progress.value ?? asking.progress.value) !== undefined);

/** Whether the answer on show is to the question on show, which a failure or Stop prevents. */
export const isAnswered = computed(
  () => answer.value?.network === network.value && answer.value?.conditions === conditions.value,
);

/** The selected variable's probabilities. */
export const selected = computed(() => answer.value?.posteriors.find(({ name }) => name === selectedName.value));

const examining = new Job("Examining", async (/** @type {Question & { variable: string }} */ input, options) => {
  const { variable } = input;
  const [table, relevance] = await Promise.all([
    call("table", { model: input.network.model, variable }, options),
    call("relevance", { ...scenarioOf(input), variable }, options),
  ]);
  return { table, relevance };
});

/** The selected variable's table, and what bears on it. */
export const examined = computed(() => {
  const { input, output } = examining.outcome.value ?? {};
  const applies = input?.variable === selected.value?.name && input?.network.variables === network.value?.variables;
  return applies ? output : undefined;
});

/** Adds edits to those that the engine has yet to accept. @type {(added: Edit[], waiting?: Edit[]) => void} */
function propose(added, waiting) {
  const next = added.reduce((set, { apply }) => apply(set), conditions.value);
  const { label } = added[added.length - 1];
  if (!network.value) return void commit(label, { conditions: next });
  const edits = [...(liveDraft.value?.edits ?? []), ...added];
  draft.value = { network: network.value, conditions: next, replaces: saved.value, label, edits, waiting };
}

/** @type {(label: string, apply: Edit["apply"]) => void} */
const change = (label, apply) =>
  batch(() => {
    dismiss();
    propose([...(liveDraft.value?.waiting ?? []), { label, apply }]);
  });

/**
 * Saves the edits that the engine accepted, or falls back on what it did answer. Edits that it refused together are put
 * to it again one by one, so that a bad one does not take the others with it.
 * @param {Answer} answered
 */
const settle = ({ network, conditions, refused }) =>
  batch(() => {
    const { label, edits = [], waiting = [] } = liveDraft.value ?? {};
    draft.value = refused ? { network, conditions, replaces: saved.value } : undefined;
    if (label && !refused) commit(label, { conditions });
    const [next, ...later] = refused && edits.length > 1 ? [...edits, ...waiting] : waiting;
    if (next) propose([next], later);
  });

/** @type {(set: Condition[], variable: string) => Condition[]} */
const without = (set, variable) => set.filter((condition) => condition.variable !== variable);

/** @param {Condition} condition */
const impose = (condition) =>
  change(`setting ${condition.variable}`, (set) => [...without(set, condition.variable), condition]);

/** @param {string} variable */
export const retract = (variable) => change(`retracting ${variable}`, (set) => without(set, variable));

/** Retracts a condition that is not applied, whether or not the network can answer those that are left. @param {string} variable */
export const withdraw = (variable) =>
  batch(() => {
    dismiss();
    commit(`retracting ${variable}`, { conditions: without(saved.value, variable) });
  });

export const clearConditions = () => change("clearing What if", () => []);

/** Sets a state in the current mode, or retracts it if it is so set. @type {(variable: string, state: string) => void} */
export function toggle(variable, state) {
  const held = conditions.value.find((condition) => condition.variable === variable);
  if (held?.state === state && held.mode === mode.value) retract(variable);
  else impose({ variable, state, mode: mode.value });
}

/** Sets a variable, in the current mode, to a number. @type {(variable: string, text: string) => void} */
export const setNumber = (variable, text) => impose({ variable, state: text, mode: mode.value, typed: true });

/** Takes the next step toward an answer. */
export async function update() {
  const file = model.value?.network;
  if (!network.value) return void (file ? reading.run(file) : asking.cancel());
  if (isAnswered.value) return asking.cancel();
  const asked = conditions.value;
  const settling = asking.run({ network: network.value, conditions: asked }).then((answered) => {
    if (!answered || conditions.value !== asked) return;
    settle(answered);
    // No effect asks about the next edit once the user has left the tab.
    if (liveDraft.value?.label && !asking.running.value) update();
  });
  await (liveDraft.value?.label ? trackEdit(settling) : settling);
}

const wanted = computed(() => [model.value, network.value, conditions.value]);

/** Keeps the answer and the selected variable's details up to date, until the function it returns is called. */
export function followQuestion() {
  const stops = [
    effect(() => void (wanted.value && untracked(update))),
    effect(() => {
      const [question, variable] = [answer.value, selected.value?.name];
      if (question && variable !== undefined) untracked(() => examining.run({ ...question, variable }));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const job of [reading, examining]) job.cancel();
    if (!liveDraft.value?.label) asking.cancel(); // an edit is saved only once it has an answer
  };
}
