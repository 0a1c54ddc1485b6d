/** @import { EffectQuestion } from "../engine/protocol" */

/**
 * Follows renamed columns and states. `newStates` is keyed by the columns' new names.
 * @type {(question: EffectQuestion, newNames: Map<string, string>, newStates: Map<string, Map<string, string>>) => EffectQuestion}
 */
export function renamedQuestion(question, newNames, newStates) {
  const [cause, outcome] = [question.cause, question.outcome].map((name) => newNames.get(name) ?? name);
  /** @type {(variable: string, state?: string) => string | undefined} */
  const stateOf = (variable, state) => state && (newStates.get(variable)?.get(state) ?? state);
  const { from, to, state } = question;
  return { cause, outcome, from: stateOf(cause, from), to: stateOf(cause, to), state: stateOf(outcome, state) };
}
