// What the lessons say of their examples is held by engine/api/examples_test.go and by the browser tests.
/** @import { Arc } from "../../../engine/protocol" */
/** @import { Lesson, LessonStep } from "../../../state/lesson.js" */
/** @import { Layer } from "../../../state/view.js" */

import { counted, percent } from "../../../base/words.js";
import { LIKELY } from "../../../project/distribution.js";
import { findBelief, pairKey, withBeliefs } from "../../../project/knowledge.js";
import { isMistake } from "../../../project/truth.js";
import { drawArc, drawing } from "../../../state/challenge.js";
import { editKnowledge, knowledge } from "../../../state/knowledge.js";
import { labView } from "../../../state/lab.js";
import { result } from "../../../state/learning.js";
import { isReplayAtEnd, replaySearch, skipToEnd } from "../../../state/replay.js";
import { tab } from "../../../state/tabs.js";
import { truthComparison } from "../../../state/truth.js";
import { deselect, layer, selectBelief, selectPair } from "../../../state/view.js";

/** @param {typeof labView.value} view */
export function showLab(view) {
  labView.value = view;
  tab.value = "lab";
}

/** @type {(shown: Layer, pair?: Arc) => void} */
function showNetwork(shown, pair) {
  tab.value = "network";
  layer.value = shown;
  const belief = pair && knowledge.value.beliefs.find((held) => pairKey(held) === pairKey(pair));
  if (belief) selectBelief(belief);
  else if (pair) selectPair(pair);
  else deselect();
}

/** @type {(from: string, to: string) => Arc} */
const arc = (from, to) => ({ from, to });

/** @type {(wanted: Arc) => LessonStep["task"]} */
const toDraw = (wanted) => ({
  isDone: () => drawing.value.some((drawn) => pairKey(drawn) === pairKey(wanted)),
  perform: () => drawArc(wanted),
});

/** @type {(...arcs: Arc[]) => LessonStep["task"]} */
const toBelieve = (...arcs) => ({
  isDone: () => arcs.every((wanted) => (findBelief(knowledge.value, wanted)?.forward ?? 0) > 0.5),
  perform: () =>
    editKnowledge("the lesson's beliefs", (known) =>
      withBeliefs(
        known,
        arcs.map((wanted) => ({ ...wanted, ...LIKELY })),
      ),
    ),
});

/** @type {(search: typeof replaySearch.value, text: string) => LessonStep} */
const toWatch = (search, text) => ({
  text: () => text,
  show: () => {
    replaySearch.value = search;
    showLab("replay");
  },
  task: { isDone: () => isReplayAtEnd.value, perform: skipToEnd },
});

const mistakes = () => (result.value ? counted(truthComparison.value?.filter(isMistake).length ?? 0, "mistake") : "…");

/** @param {string} name */
const linkTrust = (name) => percent(result.value?.experts?.find((expert) => expert.name === name)?.linkTrust ?? 0);

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "What a score is",
    summary: "An arrow earns its place by fitting the data better than its extra numbers cost.",
    example: "asia-large",
    steps: [
      {
        text: () =>
          "A score rates a graph on the data, and higher is better. Drag Smoking onto Lung cancer, and watch it.",
        show: () => showLab("challenge"),
        task: toDraw(arc("Smoking", "Lung cancer")),
      },
      {
        text: () => "It rose, because smoking helps to predict lung cancer. Now drag Visit to Asia onto Smoking.",
        show: () => showLab("challenge"),
        task: toDraw(arc("Visit to Asia", "Smoking")),
      },
      {
        text: () =>
          "It fell. Every arrow improves the fit a little by chance, so the score (BIC) charges for each probability " +
          "that the graph needs. Click a variable to see its counts, its fit and its charge.",
      },
    ],
  },
  {
    title: "Local optima",
    summary: "A search that only climbs can end on a lesser summit.",
    example: "asia-large",
    steps: [
      toWatch(
        "hc",
        "Hill climbing always takes the move that raises the score most. Play it to the end, and note the score.",
      ),
      toWatch(
        "tabu",
        "It stopped where no single move helps: a local optimum. Tabu search goes on downhill, and will not undo " +
          "its last moves. Play it to the end.",
      ),
      {
        text: () =>
          "The curve dips, and then ends higher than the climb did. The better graph was several moves away, " +
          "and the first of them looked bad.",
      },
    ],
  },
  {
    title: "Arrows that data cannot orient",
    summary: "Some graphs fit any table equally well. Only knowledge can choose between them.",
    example: "asia-large",
    steps: [
      {
        text: () =>
          "These 2,000 rows leave no doubt that Smoking and Bronchitis are linked. Yet the line has no head: " +
          "either way round, it would claim the same independences, so no number of rows could settle it. The bar leans " +
          "only because more of the equally good graphs run that way.",
        show: () => showNetwork("learned", arc("Smoking", "Bronchitis")),
      },
      {
        text: () =>
          "This arrow is different. Two causes that meet at one effect (a collider) leave a trace: among the " +
          "breathless, one cause makes the other less likely. So the data can orient it.",
        show: () => showNetwork("learned", arc("Bronchitis", "Breathless")),
      },
      {
        text: () => "You know that bronchitis does not make people smoke. Drag Smoking onto Bronchitis to say so.",
        show: () => showNetwork("compare"),
        task: toBelieve(arc("Smoking", "Bronchitis")),
      },
      {
        text: () =>
          "The direction now rests on you, and the verdict says as much: the data bear out the link alone. " +
          "Lines with no head are still open, so they may count either way round.",
        show: () => showNetwork("compare", arc("Smoking", "Bronchitis")),
      },
    ],
  },
  {
    title: "What beliefs buy",
    summary: "On a small table, a few right beliefs do the work of many rows.",
    example: "asia-small",
    steps: [
      {
        text: () =>
          `With only 100 rows, rare diseases hardly appear. Against the true graph, this one has ${mistakes()}.`,
        show: () => showNetwork("truth"),
      },
      {
        text: () =>
          "Say what any doctor knows. Drag Smoking onto Lung cancer and onto Bronchitis, Visit to Asia onto " +
          "Tuberculosis, and Bronchitis onto Breathless.",
        show: () => showNetwork("compare"),
        task: toBelieve(
          arc("Smoking", "Lung cancer"),
          arc("Smoking", "Bronchitis"),
          arc("Visit to Asia", "Tuberculosis"),
          arc("Bronchitis", "Breathless"),
        ),
      },
      {
        text: () => `The same rows now give ${mistakes()}. Beliefs help most where the data say least.`,
        show: () => showNetwork("truth"),
      },
    ],
  },
  {
    title: "A wrong expert",
    summary: "Two experts disagree, and the data decide whom to trust.",
    example: "field",
    steps: [
      {
        text: () =>
          "An agronomist and a trader have both drawn what they believe about these made-up maize plots, equally firmly.",
        show: () => showNetwork("beliefs"),
      },
      {
        text: () =>
          "The trader thinks that green leaves raise the yield. The two do go together, but fertiliser causes both, " +
          "and the data alone speak against a direct link.",
        show: () => showNetwork("compare", arc("Leaf colour", "Yield")),
      },
      {
        text: () =>
          `Such misses add up. The agronomist's links are trusted ${linkTrust("Agronomist")} and the trader's ` +
          `${linkTrust("Trader")}, so the trader sways the result little: it has ${mistakes()}.`,
        show: () => showNetwork("truth"),
      },
    ],
  },
];
