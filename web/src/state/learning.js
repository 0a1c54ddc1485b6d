/** @import { LearnRequest } from "../engine/protocol" */
import { computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { isOpen, project } from "./history.js";
import { Job } from "./job.js";

/** Learning that took no longer than this reruns after every edit. */
const QUICK_MS = 2000;

const data = computed(() => project.value.data);
const knowledge = computed(() => project.value.knowledge);
const settings = computed(() => project.value.settings);

/** Changes only when something that the result depends on does. */
export const learnRequest = computed(() => ({
  data: data.value,
  knowledge: knowledge.value,
  settings: settings.value,
}));

export const learning = new Job("Learning", (/** @type {LearnRequest} */ request, options) =>
  call("learn", request, options),
);

/** The newest outcome for the open table, which later edits may have overtaken. */
const outcome = computed(() =>
  learning.outcome.value?.input.data === data.value ? learning.outcome.value : undefined,
);

export const result = computed(() => outcome.value?.output);

export const isStale = computed(() => {
  const input = outcome.value?.input;
  return input !== undefined && (input.knowledge !== knowledge.value || input.settings !== settings.value);
});

/** Whether edits rerun the learner without being asked. */
export const isLive = computed(() => !outcome.value || (outcome.value.ms < QUICK_MS && !outcome.value.output.stopped));

export const learn = () => learning.run(learnRequest.value);

export function relearnOnEdits() {
  effect(() => {
    const request = learnRequest.value;
    untracked(() => {
      if (isOpen.value && isLive.value) learning.run(request);
      else if (!isStale.value) learning.cancel();
    });
  });
}
