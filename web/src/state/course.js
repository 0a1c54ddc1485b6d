// In a series, how the selected variable moves over the steps after What if's conditions begin.
/** @import { Answer } from "./whatif.js" */
import { computed } from "@preact/signals";
import { call, EngineError } from "../engine/client.js";
import { Job } from "./job.js";
import { result } from "./learning.js";
import { answer, scenarioOf, selected } from "./whatif.js";

/** Whether the answer on show is about a series. */
export const isOverTime = computed(() => Boolean(answer.value?.network.model.fitted && result.value?.roles?.time));

const wanted = computed(() => {
  const [question, variable] = [answer.value, selected.value?.name];
  if (!isOverTime.value || !question?.conditions.length || variable === undefined) return undefined;
  const isHeld = question.conditions.some((set) => set.variable === variable && set.mode === "intervene");
  return isHeld ? undefined : { question, variable };
});

const following = new Job(
  "Simulating the next steps",
  (/** @type {{ question: Answer, variable: string }} */ { question, variable }, options) =>
    call("course", { ...scenarioOf(question), variable }, options).then(
      (found) => ({ found, refusal: undefined }),
      (error) => {
        if (!(error instanceof EngineError) || options.signal.aborted) throw error;
        return { found: undefined, refusal: error.message };
      },
    ),
);

/** Undefined unless a course is wanted. It has the course or a refusal, once that has come. */
export const course = computed(() => {
  const [asked, outcome] = [wanted.value, following.outcome.value];
  return asked && { reply: outcome?.input === asked ? outcome.output : undefined };
});

/** Keeps the course up to date, until the function it returns is called. */
export function followCourse() {
  const stop = wanted.subscribe((asked) => void (asked ? following.run(asked) : following.cancel()));
  return () => {
    stop();
    following.cancel();
  };
}
