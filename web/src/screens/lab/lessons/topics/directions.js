// What independences can tell of a graph, and what they cannot.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { GARDEN } from "../examples.js";
import { arc, right, toBelieve, wrong } from "../tasks.js";
import { isLearned, showNetwork } from "../views.js";

/** @type {Lesson} */
export const EQUIVALENCE = {
  title: "Arrows that data cannot orient",
  summary: "Some graphs fit any table equally well. Only knowledge can choose between them.",
  example: GARDEN,
  steps: [
    {
      text: () =>
        "These 2,000 days leave no doubt that Season and Rain are linked. Yet the line has no head: either way round, the graph claims the same independences. Would a million days settle it?",
      show: () => showNetwork("learned", arc("Season", "Rain")),
      isReady: isLearned,
      choices: [
        wrong("Yes", "Rows can only test what a graph claims, and both graphs claim the same."),
        right("No", "Such graphs are equivalent. The bar leans only because more of them run that way."),
      ],
    },
    {
      text: () =>
        "The arrows into Wet grass do have heads. Within one season, Sprinkler and Rain are independent, until you also see the grass. Which shape leaves that trace?",
      show: () => showNetwork("learned", arc("Rain", "Wet grass")),
      isReady: isLearned,
      choices: [
        wrong("A chain", "Seeing the middle of a chain blocks it. Here seeing opens the path."),
        right("A collider", "Data can orient a collider whose two causes are not linked."),
        wrong("A fork", "Seeing the middle of a fork blocks it. Here seeing opens the path."),
      ],
    },
    {
      text: () => "You know that a shower does not change the season. Drag Season onto Rain to say so.",
      show: () => showNetwork("compare"),
      task: toBelieve(arc("Season", "Rain")),
    },
    {
      text: () =>
        "The line has a head now, and that rests on you: the data bear out the link alone. The line between Season and Sprinkler is still open.",
      show: () => showNetwork("compare", arc("Season", "Rain")),
      isReady: isLearned,
    },
  ],
};
