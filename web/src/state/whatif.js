/** @import { Arc, Assignment, File, LearnedArc, Model, QueryResult, Variable } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { call, EngineError } from "../engine/client.js";
import { project } from "./history.js";
import { Job } from "./job.js";
import { shownArcs } from "./learning.js";
import { model } from "./model.js";
import { dismiss, report } from "./notices.js";

/**
 * @typedef {"observe" | "intervene"} Mode
 * @typedef {Assignment & { mode: Mode }} Setting
 * @typedef {{ model: Model, variables: Variable[], arcs: (Arc & Partial<LearnedArc>)[] }} Subject
 * @typedef {{ subject: Subject, settings: Setting[] }} Question
 * @typedef {Question & QueryResult} Answer
 */

/** What pressing a state does. */
export const mode = signal(/** @type {Mode} */ ("observe"));
export const settings = signal(/** @type {Setting[]} */ ([]));
export const selectedName = signal(/** @type {string | undefined} */ (undefined));

const reading = new Job("Reading", (/** @type {File} */ file, options) => call("readNetwork", file, options));
const table = computed(() => project.value.table);
const seed = computed(() => project.value.settings.seed);

/** The model with its graph. @type {import("@preact/signals").ReadonlySignal<Subject | undefined>} */
const subject = computed(() => {
  const [it, read] = [model.value, reading.outcome.value];
  if (it?.fitted) return { model: it, variables: table.value.variables, arcs: shownArcs.value };
  return it && read && read.input === it.network ? { ...read.output, model: it } : undefined;
});

/** @param {Question} question */
function scenarioOf({ subject, settings }) {
  const set = (/** @type {Mode} */ how) =>
    settings.filter((setting) => setting.mode === how).map(({ variable, state }) => ({ variable, state }));
  return { model: subject.model, given: set("observe"), do: set("intervene") };
}

/**
 * Settings that the engine refuses, such as impossible evidence, give way to the last that it answered.
 * @type {(question: Question, options: JobOptions) => Promise<Answer>}
 */
async function ask(question, options) {
  const open = question.subject.arcs.filter((arc) => arc.direction === "open").map(({ from, to }) => ({ from, to }));
  try {
    return { ...question, ...(await call("query", { ...scenarioOf(question), open, seed: seed.value }, options)) };
  } catch (error) {
    if (!(error instanceof EngineError) || question.settings.length === 0 || options.signal.aborted) throw error;
    const last = answer.value;
    const fallback = last?.subject === question.subject ? last : await ask({ ...question, settings: [] }, options);
    if (options.isWanted()) report(error, "That was not applied. ");
    return fallback;
  }
}

/** @type {Job<Question, Answer>} */
export const asking = new Job("Working it out", ask);

/** The newest answer about the variables on show. */
export const answer = computed(() => {
  const latest = asking.outcome.value?.output;
  return latest?.subject.variables === subject.value?.variables ? latest : undefined;
});

export const isWorking = computed(() => (reading.progress.value ?? asking.progress.value) !== undefined);

/** Whether the answer on show is to the question on show, which a failure or Stop prevents. */
export const isAnswered = computed(
  () => answer.value?.subject === subject.value && answer.value?.settings === settings.value,
);

/** The selected variable's probabilities. */
export const selected = computed(() => answer.value?.posteriors.find(({ name }) => name === selectedName.value));

const examining = new Job("Examining", async (/** @type {Question & { variable: string }} */ input, options) => {
  const { variable } = input;
  const [table, relevance] = await Promise.all([
    call("table", { model: input.subject.model, variable }, options),
    call("relevance", { ...scenarioOf(input), variable }, options),
  ]);
  return { table, relevance };
});

/** The selected variable's table, and what bears on it. */
export const examined = computed(() => {
  const { input, output } = examining.outcome.value ?? {};
  const applies = input?.variable === selected.value?.name && input?.subject.variables === subject.value?.variables;
  return applies ? output : undefined;
});

/** @param {Setting[]} next */
const change = (next) =>
  batch(() => {
    dismiss();
    settings.value = next;
  });

/** @param {string} variable */
const without = (variable) => settings.value.filter((setting) => setting.variable !== variable);

/** @param {string} variable */
export const retract = (variable) => change(without(variable));
export const clearSettings = () => change([]);

/** Sets a state in the current mode, or retracts it if it is set. @type {(variable: string, state: string) => void} */
export function toggle(variable, state) {
  const isSet = settings.value.some((setting) => setting.variable === variable && setting.state === state);
  change(isSet ? without(variable) : [...without(variable), { variable, state, mode: mode.value }]);
}

/** Takes the next step toward an answer. Settings that fit no variable and state are dropped first. */
export async function update() {
  const file = model.value?.network;
  if (!subject.value) return void (file ? reading.run(file) : asking.cancel());
  const { variables } = subject.value;
  const fitting = settings.value.filter(({ variable, state }) =>
    variables.some(({ name, states }) => name === variable && states.includes(state)),
  );
  if (fitting.length < settings.value.length) settings.value = fitting;
  else if (isAnswered.value) asking.cancel();
  else {
    const asked = settings.value;
    const answered = await asking.run({ subject: subject.value, settings: asked });
    if (answered && settings.value === asked) settings.value = answered.settings;
  }
}

const wanted = computed(() => [model.value, subject.value, settings.value]);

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
    for (const job of [reading, asking, examining]) job.cancel();
  };
}
