// What a network says: its tables, and the independences of its graph.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { KNOWN_GARDEN } from "../examples.js";
import { right, seen, toSelect, toSet, wrong } from "../tasks.js";
import { chance, hasAnswer, showWhatIf } from "../views.js";

/** @type {Lesson} */
export const TABLES = {
  title: "Probability tables",
  summary: "A network is a graph, and one small table for each variable.",
  example: KNOWN_GARDEN,
  steps: [
    {
      text: () =>
        "This network describes a made-up garden. The variables whose arrows point at a variable are its parents. Click the name of the one that has two parents.",
      show: () => showWhatIf(),
      task: toSelect("Wet grass", "Look for the card at which two arrows end."),
    },
    {
      text: () =>
        "The panel beside or below the graph shows the table of Wet grass, with one row for each combination of its parents’ states, smoothed a little from the counts n. What adds up to 100%?",
      show: () => showWhatIf("Wet grass"),
      isReady: hasAnswer,
      choices: [
        wrong("Each column", "Add up the column “yes”. Its cells are about different kinds of day."),
        right("Each row", "A row is one kind of day, on which the grass is either wet or not."),
        wrong("The whole table", "The table does not say how common each kind of day is."),
      ],
    },
    {
      text: () => "Pick out one row. On the cards, press “on” under Sprinkler and “no” under Rain.",
      show: () => showWhatIf("Wet grass"),
      task: toSet(seen("Sprinkler", "on"), seen("Rain", "no")),
    },
    {
      text: () =>
        `The grass is wet with chance ${chance("Wet grass", "yes").now}, straight from the row that matches. Each row needs one number, since the other is the rest. How many do all five tables need?`,
      show: () => showWhatIf("Wet grass"),
      isReady: hasAnswer,
      choices: [
        wrong("5", "Count rows, not variables. Click each name to see its table."),
        right("11", "1 + 2 + 2 + 4 + 2. One table of all 32 kinds of day would need 31."),
        wrong("31", "That is one table of all 32 kinds of day. Count the rows of the five small ones."),
      ],
    },
  ],
};

const WINTER = seen("Season", "winter");

/** @type {Lesson} */
export const D_SEPARATION = {
  title: "d-separation",
  summary: "Forks, chains and colliders: the graph says what tells about what.",
  example: KNOWN_GARDEN,
  steps: [
    {
      text: () =>
        "No arrow joins Sprinkler and Rain, yet each tells about the other, through their common cause. Block that path: press “winter” under Season.",
      show: () => showWhatIf("Rain"),
      task: toSet(WINTER),
    },
    {
      text: () =>
        "With the season alone known, Sprinkler is “separated” from the selected variable, Rain: it tells nothing more. Keep winter, and also press “yes” under Wet grass.",
      show: () => showWhatIf("Rain"),
      task: toSet(WINTER, seen("Wet grass", "yes")),
    },
    {
      text: () =>
        `Sprinkler is no longer separated: seeing a common effect, a collider, opens the path. Rain stands at ${chance("Rain", "yes").now}. If you now learned that the sprinkler was on, rain would be…`,
      show: () => showWhatIf("Rain"),
      isReady: hasAnswer,
      choices: [
        wrong("More likely", "Something wet the grass. If the sprinkler did, is rain still needed?"),
        wrong("As likely", "That held until you saw the grass. Now the two compete to explain it."),
        right("Less likely", "The sprinkler explains the wet grass away."),
      ],
    },
    {
      text: () => "Try it: press “on” under Sprinkler, and watch Rain.",
      show: () => showWhatIf("Rain"),
      task: toSet(WINTER, seen("Wet grass", "yes"), seen("Sprinkler", "on")),
    },
    {
      text: () =>
        `Rain fell to ${chance("Rain", "yes").now}. Slippery is separated from Rain. Which observation blocks the path between them?`,
      show: () => showWhatIf("Rain"),
      isReady: hasAnswer,
      choices: [
        wrong("Season", "Follow the arrows from Rain to Slippery. What do they pass through?"),
        wrong("Sprinkler", "Follow the arrows from Rain to Slippery. What do they pass through?"),
        right("Wet grass", "Seeing the middle blocks a chain or a fork, and opens a collider."),
      ],
    },
  ],
};
