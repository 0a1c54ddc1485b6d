/** @import { Project } from "./project.js" */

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
    effects: effects?.map(({ cause, outcome, from, to, state, adjust }) => ({
      cause: nameOf(cause),
      outcome: nameOf(outcome),
      from: from && stateOf(cause, from),
      to: to && stateOf(cause, to),
      state: state && stateOf(outcome, state),
      ...(adjust && { adjust: adjust.map(nameOf) }),
    })),
    conditions: conditions?.map(({ variable, state, ...rest }) => ({
      variable: nameOf(variable),
      state: stateOf(variable, state),
      ...rest,
    })),
  };
}
