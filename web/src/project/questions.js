/** @import { EffectQuestion } from "../engine/protocol" */
/** @import { Project } from "./project.js" */

/** @type {(question: EffectQuestion) => string[]} */
export const variablesIn = ({ cause, outcome, among, through, instrument, adjust = [] }) =>
  [cause, outcome, among, through, instrument, ...adjust].filter((name) => name !== undefined);

/**
 * A question after some changes. "Those who had the cause" follows a new cause, and a variable that becomes the cause or
 * the outcome gives up any other part.
 * @type {(question: Partial<EffectQuestion>, changes: Partial<EffectQuestion>) => Partial<EffectQuestion>}
 */
export function changedQuestion(question, changes) {
  const changed = { ...question, ...changes };
  const { cause, outcome, among } = changed;
  if (cause === question.cause && outcome === question.outcome) return changed;
  const spared = (/** @type {string | undefined} */ name) => (name === cause || name === outcome ? undefined : name);
  const newAmong = among && among === question.cause ? cause : spared(among);
  return {
    ...changed,
    among: newAmong,
    amongState: newAmong === among ? changed.amongState : undefined,
    through: spared(changed.through),
    instrument: spared(changed.instrument),
  };
}

/**
 * The questions about effects and What if's conditions, under the new names of their columns and states.
 * `newStates` is keyed by the columns' new names.
 * @type {(project: Project, newNames: Map<string, string>, newStates: Map<string, Map<string, string>>) => Pick<Project, "effects" | "conditions">}
 */
export function renamedQuestions({ effects, conditions }, newNames, newStates) {
  const nameOf = (/** @type {string} */ name) => newNames.get(name) ?? name;
  /** @type {(variable: string, state: string) => string} */
  const stateOf = (variable, state) => newStates.get(nameOf(variable))?.get(state) ?? state;
  return {
    effects: effects?.map(({ cause, outcome, from, to, state, adjust, among, amongState, through, instrument }) => ({
      cause: nameOf(cause),
      outcome: nameOf(outcome),
      from: from && stateOf(cause, from),
      to: to && stateOf(cause, to),
      state: state && stateOf(outcome, state),
      ...(adjust && { adjust: adjust.map(nameOf) }),
      ...(among && { among: nameOf(among), amongState: amongState && stateOf(among, amongState) }),
      ...(through && { through: nameOf(through) }),
      ...(instrument && { instrument: nameOf(instrument) }),
    })),
    conditions: conditions?.map(({ variable, state, ...rest }) => ({
      variable: nameOf(variable),
      state: stateOf(variable, state),
      ...rest,
    })),
  };
}
