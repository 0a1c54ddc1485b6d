// Learning by search and score.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { LARGE_CLINIC } from "../examples.js";
import { afterWatching, arc, right, toDraw, watching, wrong } from "../tasks.js";
import { showLab } from "../views.js";

const [REAL, NEEDLESS] = [arc("Smoking", "Lung cancer"), arc("Visit to Asia", "Smoking")];

/** @type {Lesson} */
export const SCORES = {
  title: "What a score is",
  summary: "An arrow earns its place by fitting the data better than its extra numbers cost.",
  example: LARGE_CLINIC,
  steps: [
    {
      text: () =>
        "A score rates a graph on the data, and higher is better. Drag Smoking onto Lung cancer, and watch your score.",
      show: () => showLab("challenge"),
      task: toDraw(REAL),
    },
    {
      text: () =>
        "That arrow raises the score, because smoking helps to predict lung cancer. Now drag Visit to Asia onto Smoking.",
      show: () => showLab("challenge"),
      task: toDraw(REAL, NEEDLESS),
    },
    {
      text: () =>
        "That arrow lowers it. Click Smoking to see its counts, its fit and its penalty. Why does the score (BIC) fall?",
      show: () => showLab("challenge"),
      choices: [
        wrong("The fit is worse", "One more arrow never fits worse. What else is in the score?"),
        right("The penalty grew more", "Any arrow fits a little by chance, so BIC charges for each number."),
      ],
    },
  ],
};

/** @type {Lesson} */
export const LOCAL_OPTIMA = {
  title: "Local optima",
  summary: "A search that never goes down can end on a lesser summit.",
  example: LARGE_CLINIC,
  steps: [
    watching(
      "hc",
      "Hill climbing",
      "Hill climbing takes the move that raises the score most. It may cross level ground to find a way up, but it never goes down. Play it to the end, and note the score.",
    ),
    watching(
      "tabu",
      "Tabu",
      "It stopped where no move leads up: a local optimum. Tabu search goes on downhill, and will not undo its last moves. Play it to the end.",
    ),
    afterWatching("tabu", "Tabu ends higher than the climb did. Has it found the best of all graphs?", [
      wrong("Yes, surely", "Eight variables have over 783 billion graphs. How many did it visit?"),
      right("It cannot know", "It left one summit for a higher one, and there may be a higher still."),
    ]),
  ],
};
