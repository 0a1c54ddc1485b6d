// The kinds of work that a step may ask for. Each is done only when the work is just what was asked.
/** @import { Arc, Condition } from "../../../engine/protocol" */
/** @import { Choice, LessonStep, Task } from "../../../state/lesson.js" */
import { arrow, equation } from "../../../base/words.js";
import { LIKELY } from "../../../project/distribution.js";
import { inLikelierDirection, isPath, pairKey, withBeliefs } from "../../../project/knowledge.js";
import { drawing } from "../../../state/challenge.js";
import { question } from "../../../state/effects.js";
import { project } from "../../../state/history.js";
import { knowledge } from "../../../state/knowledge.js";
import { isReplayAtEnd, lastStep, replaySearch, skipToEnd, stepCount } from "../../../state/replay.js";
import { selectedName } from "../../../state/whatif.js";
import { showReplay } from "./views.js";

/** @type {(from: string, to: string) => Arc} */
export const arc = (from, to) => ({ from, to });

/** @type {(variable: string, state: string) => Condition} */
export const seen = (variable, state) => ({ variable, state, mode: "observe" });

/** @type {(variable: string, state: string) => Condition} */
export const forced = (variable, state) => ({ variable, state, mode: "intervene" });

/** @type {(label: string, reply: string) => Choice} */
export const right = (label, reply) => ({ label, reply, isRight: true });

/** @type {(label: string, hint: string) => Choice} */
export const wrong = (label, hint) => ({ label, reply: hint });

/** @type {(made: Arc[], wanted: Arc[]) => string | undefined} */
function faultAmong(made, wanted) {
  const stray = made.find((one) => !wanted.map(arrow).includes(arrow(one)));
  if (!stray) return;
  return wanted.map(pairKey).includes(pairKey(stray))
    ? `${arrow(stray)} runs the wrong way. Press Undo, and start the drag at ${stray.to}.`
    : `${arrow(stray)} was not asked for. Press Undo, or restart the step.`;
}

/** @param {Arc[]} wanted the whole drawing @returns {Task} */
export function toDraw(...wanted) {
  const hint = () => faultAmong(drawing.value, wanted);
  return { hint, isDone: () => !hint() && drawing.value.length === wanted.length, solve: () => ({ drawing: wanted }) };
}

/** @param {Arc[]} wanted @returns {Task} */
export function toBelieve(...wanted) {
  const held = () => knowledge.value.beliefs.map(inLikelierDirection);
  const hint = () => {
    const weak = held().find((belief) => belief.forward <= 0.5 || isPath(belief));
    return weak
      ? `Your belief about ${weak.from} and ${weak.to} does not make a direct arrow likely. Restart the step.`
      : faultAmong(held(), wanted);
  };
  return {
    hint,
    isDone: () => !hint() && held().length === wanted.length,
    solve: (work) => ({
      knowledge: withBeliefs(
        work.knowledge,
        wanted.map((one) => ({ ...one, ...LIKELY })),
      ),
    }),
  };
}

/** @param {Condition[]} wanted all that is then set on the What if tab @returns {Task} */
export function toSet(...wanted) {
  const set = () => project.value.conditions ?? [];
  const faultOf = (/** @type {Condition} */ { variable, state, mode }) => {
    const asked = wanted.find((condition) => condition.variable === variable);
    if (!asked) return `${equation(variable, state)} should not be set. Press it again to take it back.`;
    if (asked.state !== state) return `That set ${equation(variable, state)}. Press “${asked.state}” instead.`;
    const button = asked.mode === "observe" ? "Observe" : "Intervene (do)";
    if (asked.mode !== mode) return `Choose ${button}, and press “${state}” again.`;
  };
  const hint = () => set().map(faultOf).find(Boolean);
  return { hint, isDone: () => !hint() && set().length === wanted.length, solve: () => ({ conditions: wanted }) };
}

/** Selecting a variable on the What if tab. @type {(name: string, clue: string) => Task} */
export const toSelect = (name, clue) => ({
  isDone: () => selectedName.value === name,
  hint: () => selectedName.value && `That is ${selectedName.value}. ${clue}`,
  perform: () => (selectedName.value = name),
});

/** A question on the Effects tab. @type {(cause: string, outcome: string) => Task} */
export function toAsk(cause, outcome) {
  const isDone = () => question.value?.cause === cause && question.value.outcome === outcome;
  return {
    isDone,
    hint: () => question.value && `Set Cause to ${cause} and Outcome to ${outcome}, or restart the step.`,
    solve: () => ({ effects: [{ cause, outcome }] }),
  };
}

/** A step that asks for a search to be followed to its end. @type {(search: typeof replaySearch.value, name: string, text: string) => LessonStep} */
export const watching = (search, name, text) => ({
  text: () => text,
  show: () => showReplay(search, () => 0),
  isReady: () => stepCount.value > 0,
  task: {
    isDone: () => replaySearch.value === search && isReplayAtEnd.value,
    hint: () => (replaySearch.value === search ? undefined : `That is another search. Choose ${name} again.`),
    perform: skipToEnd,
  },
});

/** A question about a search that has been watched. @type {(search: typeof replaySearch.value, text: string, choices: Choice[]) => LessonStep} */
export const afterWatching = (search, text, choices) => ({
  text: () => text,
  show: () => showReplay(search, () => lastStep.value),
  isReady: () => replaySearch.value === search && stepCount.value > 0,
  choices,
});
