// Which variable to observe next, to learn most about the one that is selected in What if.
/** @import { Answer } from "./whatif.js" */
import { computed, signal } from "@preact/signals";
import { call } from "../engine/client.js";
import { asRefusal } from "./answers.js";
import { project } from "./history.js";
import { Job } from "./job.js";
import { answer, scenarioOf, selected } from "./whatif.js";

/** Nothing is ranked until the user asks. */
export const isRankingOpen = signal(false);

const wanted = computed(() => {
  const [question, variable] = [answer.value, selected.value?.name];
  return isRankingOpen.value && question && variable !== undefined ? { question, variable } : undefined;
});

const rankingJob = new Job(
  "Ranking the variables",
  (/** @type {{ question: Answer, variable: string }} */ { question, variable }, options) =>
    call("rank", { ...scenarioOf(question), variable, seed: project.peek().settings.seed }, options).then(
      (found) => ({ found, refusal: undefined }),
      (error) => ({ found: undefined, ...asRefusal(error) }),
    ),
);

/** The ranking for the answer on show, or a refusal, once that has come. */
export const ranking = computed(() => {
  const outcome = rankingJob.outcome.value;
  return outcome?.input === wanted.value ? outcome?.output : undefined;
});

/** Keeps the ranking up to date, until the function it returns is called. */
export function followRanking() {
  const stop = wanted.subscribe((asked) => void (asked ? rankingJob.run(asked) : rankingJob.cancel()));
  return () => {
    stop();
    rankingJob.cancel();
  };
}
