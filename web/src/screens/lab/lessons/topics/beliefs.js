// Learning with experts.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { counted, percent } from "../../../../base/words.js";
import { isMistake } from "../../../../project/truth.js";
import { result } from "../../../../state/learning.js";
import { truthComparison } from "../../../../state/truth.js";
import { FIELD, SMALL_CLINIC } from "../examples.js";
import { arc, right, toBelieve, wrong } from "../tasks.js";
import { isLearned, showNetwork } from "../views.js";

const mistakes = () => counted(truthComparison.value?.filter(isMistake).length ?? 0, "mistake");

/** @param {string} name */
const linkTrust = (name) => percent(result.value?.experts?.find((expert) => expert.name === name)?.linkTrust ?? 0);

/** @type {Lesson} */
export const BELIEFS = {
  title: "What beliefs buy",
  summary: "On a small table, a few right beliefs do the work of many rows.",
  example: SMALL_CLINIC,
  steps: [
    {
      text: () =>
        `With only 100 rows, rare diseases hardly appear. Against the true graph, this one has ${mistakes()}.`,
      show: () => showNetwork("truth"),
      isReady: isLearned,
    },
    {
      text: () =>
        "Say what any doctor knows. Drag Smoking onto Lung cancer and onto Bronchitis, Visit to Asia onto Tuberculosis, and Bronchitis onto Breathless.",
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
      isReady: isLearned,
    },
  ],
};

/** @type {Lesson} */
export const WRONG_EXPERT = {
  title: "A wrong expert",
  summary: "Two experts disagree, and the data decide whom to trust.",
  example: FIELD,
  steps: [
    {
      text: () =>
        "An agronomist and a trader have both drawn what they believe about these made-up maize plots, equally firmly.",
      show: () => showNetwork("beliefs"),
    },
    {
      text: () =>
        "The trader thinks that green leaves raise the yield. The two do go together a little, yet the data alone show no direct link. Which variable accounts for that?",
      show: () => showNetwork("compare", arc("Leaf colour", "Yield")),
      isReady: isLearned,
      choices: [
        right("Fertiliser", "It is their common cause."),
        wrong("Soil moisture", "Look for a variable that is linked to both."),
        wrong("Stem borer", "Look for a variable that is linked to both."),
      ],
    },
    {
      text: () =>
        `Such misses add up. The agronomist’s links are trusted ${linkTrust("Agronomist")} and the trader’s ${linkTrust("Trader")}, so the trader sways the result little: it has ${mistakes()}.`,
      show: () => showNetwork("truth"),
      isReady: isLearned,
    },
  ],
};
