// The intervals around What if's answer, which follow it unless they came with it.
/** @import { Answer } from "./whatif.js" */
import { computed } from "@preact/signals";
import { call } from "../engine/client.js";
import { Job } from "./job.js";
import { learning } from "./learning.js";
import { source } from "./model.js";
import { answer, isAnswered, scenarioOf } from "./whatif.js";

export const bounding = new Job("Finding intervals", (/** @type {Answer} */ question, options) => {
  const { fitted } = question.network.model;
  const model = { fitted: fitted && { ...fitted, parts: source.value?.parts } };
  return call("intervals", { ...scenarioOf(question), model }, options);
});

/** The intervals of the What if answer on show, once they are known. */
export const intervals = computed(() => {
  const [{ input, output } = {}, shown] = [bounding.outcome.value, answer.value];
  if (shown?.intervals) return shown.intervals;
  return input?.network === shown?.network && input?.conditions === shown?.conditions ? output : undefined;
});

/** The answer on show, if it has no intervals yet and is about to be replaced by no other. */
const due = computed(() => {
  const isFinal = isAnswered.value && !learning.running.value;
  return isFinal && answer.value?.network.model.fitted && !intervals.value ? answer.value : undefined;
});

/** Whether a failure or Stop left the answer without intervals. */
export const lacksIntervals = computed(() => due.value !== undefined && !bounding.running.value);

export const bound = () => (due.value ? bounding.run(due.value) : bounding.cancel());

/** Keeps the intervals up to date, until the function it returns is called. */
export function followAnswer() {
  const stop = due.subscribe(bound);
  return () => {
    stop();
    bounding.cancel();
  };
}
