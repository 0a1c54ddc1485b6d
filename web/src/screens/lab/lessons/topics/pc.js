// Learning by tests of independence.
/** @import { PCStep } from "../../../../project/searchLog.js" */
/** @import { Lesson, LessonStep, Task } from "../../../../state/lesson.js" */
import { pairKey } from "../../../../project/knowledge.js";
import { seek, shownStep, testSteps, USUAL_ALPHA } from "../../../../state/replay.js";
import { GARDEN } from "../examples.js";
import { arc, right, wrong } from "../tasks.js";
import { showReplay } from "../views.js";

/** Picks out a step of PC's log. @typedef {(step: PCStep) => boolean} Moment */

/** @type {Record<string, Moment>} */
const MOMENTS = {
  start: ({ kind }) => kind === "start",
  removal: ({ removed }) => removed.map(pairKey).includes(pairKey(arc("Sprinkler", "Rain"))),
  collider: ({ kind, oriented }) => kind === "collider" && oriented.length > 0,
  end: ({ kind }) => kind === "end",
};

/** @param {Moment} moment */
const placeOf = (moment) => Math.max(0, testSteps.value.findIndex(moment));

/** @type {(moment: Moment) => Pick<LessonStep, "show" | "isReady">} */
const at = (moment) => ({
  show: () => showReplay("pc", () => placeOf(moment)),
  isReady: () => testSteps.value.length > 0,
});

/** @type {(moment: Moment) => Task} */
const toReach = (moment) => ({
  isDone: () => shownStep.value === placeOf(moment),
  hint: () =>
    shownStep.value > placeOf(moment) ? "You have gone past it. Step back, or restart the step." : undefined,
  perform: () => seek(placeOf(moment)),
});

/** @type {Lesson} */
export const PC = {
  title: "The PC algorithm",
  summary: "Tests of independence remove links, and colliders give the rest their heads.",
  example: GARDEN,
  steps: [
    {
      text: () =>
        "PC starts with every pair linked. It tests each pair alone, then given one neighbour, then two. Press “Next removal” until the link between Sprinkler and Rain goes.",
      ...at(MOMENTS.start),
      task: toReach(MOMENTS.removal),
    },
    {
      text: () =>
        `Given Season, the p-value for Sprinkler and Rain is above α = ${USUAL_ALPHA}, so PC removes their link. What has that test shown?`,
      ...at(MOMENTS.removal),
      choices: [
        wrong("They are independent", "Would a faint link in a small table give a small p-value?"),
        right("It found no dependence", "PC takes that for independence, so it can lose weak links."),
      ],
    },
    {
      text: () =>
        "Sprinkler and Rain both link to Wet grass, yet were separated without it. Only a collider does that. Go on to the step at which PC orients it.",
      ...at(MOMENTS.removal),
      task: toReach(MOMENTS.collider),
    },
    {
      text: () => "Next, Meek’s rules give the heads that follow from those. Why must Wet grass point at Slippery?",
      ...at(MOMENTS.collider),
      choices: [
        right("Else a new collider forms", "The tests found none there, so one way is left."),
        wrong("Its p-value is the smallest", "A test has no direction. What if Slippery pointed at Wet grass?"),
      ],
    },
    {
      text: () => "PC ends with no head on either of Season’s links. Why?",
      ...at(MOMENTS.end),
      choices: [
        wrong("It needs more rows", "No test tells a chain through Season from a fork at it."),
        right("Equivalent graphs differ there", "PC returns the whole class of them."),
      ],
    },
  ],
};
