// Rows that follow one another in time.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { BEANS } from "../examples.js";
import { arc, right, wrong } from "../tasks.js";
import { isLearned, showPlots } from "../views.js";

const RISING = arc("Weed cover", "Crop height");
const FEEDING = { ...arc("Aphids", "Ladybirds"), lag: 1 };

/** @type {Lesson} */
export const RISING_CURVES = {
  title: "Two rising curves",
  summary: "Whatever grows with time goes with all else that does. The evidence is in the ups and downs.",
  example: BEANS,
  steps: [
    {
      text: () =>
        "These made-up bean plots were measured every week. Under “In the data”, Weed cover and Crop height rise together, and their points lie close to a line. Do weeds make beans grow?",
      show: () => showPlots(RISING),
      isReady: isLearned,
      choices: [
        wrong("Yes, the fit is close", "The price of bread may have risen in those weeks too. Would it fit any worse?"),
        right("This cannot show it", "Any two things that rise with time go together, linked or not."),
      ],
    },
    {
      text: () =>
        "The network links Weed cover to nothing. It allows for each variable’s own past and for a steady drift. What would still be evidence that weeds act on the crop?",
      show: () => showPlots(RISING),
      isReady: isLearned,
      choices: [
        wrong("A longer rise", "More weeks of rising would only make the same line longer."),
        right("Their surprises match", "A week with more weeds than expected would bring an unexpected height."),
      ],
    },
    {
      text: () =>
        "Aphids and Ladybirds have no trend, but their ups and downs match once Aphids is drawn a week later. Why does this arrow start at Aphids?",
      show: () => showPlots(FEEDING),
      isReady: isLearned,
      choices: [
        right(
          "Its swings come first",
          "A cause cannot come after its effect. A hidden cause of both could still mislead.",
        ),
        wrong("Its numbers are larger", "Counting aphids in hundreds would change nothing. Which one moves first?"),
      ],
    },
    {
      text: () =>
        "A second arrow runs back, from Ladybirds to Aphids. A network may have no cycle, so is one of the two wrong?",
      show: () => showPlots({ ...arc("Ladybirds", "Aphids"), lag: 1 }),
      isReady: isLearned,
      choices: [
        wrong("Yes", "Follow both arrows from this week’s aphids. In which week do you arrive?"),
        right("No", "Each arrow leads on to a later week, so nothing causes itself."),
      ],
    },
  ],
};
