// What a causal graph adds: interventions, and their effects from observed data.
/** @import { Lesson } from "../../../../state/lesson.js" */
import { KNOWN_GARDEN } from "../examples.js";
import { forced, right, seen, toAsk, toSet, wrong } from "../tasks.js";
import { chance, hasAnswer, hasEffect, showEffects, showWhatIf } from "../views.js";

/** @type {Lesson} */
export const SEEING_AND_DOING = {
  title: "Seeing against doing",
  summary: "Finding the sprinkler on is news about the weather. Turning it on is not.",
  example: KNOWN_GARDEN,
  steps: [
    {
      text: () => "You look out and see that the sprinkler is running. Press “on” under Sprinkler, and watch Rain.",
      show: () => showWhatIf(),
      task: toSet(seen("Sprinkler", "on")),
    },
    {
      text: () =>
        `Rain fell from ${chance("Rain", "yes").before} to ${chance("Rain", "yes").now}. Suppose that you turn the sprinkler on yourself, on a day picked at random. The chance of rain then…`,
      show: () => showWhatIf(),
      isReady: hasAnswer,
      choices: [
        wrong("Falls as well", "It fell because a running sprinkler suggests summer. Does it, if you ran it?"),
        right("Stays as it was", "Your hand on the tap says nothing about the season."),
      ],
    },
    {
      text: () => "Try it: turn the sprinkler on yourself, by an intervention.",
      show: () => showWhatIf(),
      task: toSet(forced("Sprinkler", "on")),
    },
    {
      text: () =>
        `The arrow from Season is cut, and Rain is back at ${chance("Rain", "yes").now}. Wet grass rose from ${chance("Wet grass", "yes").before} to ${chance("Wet grass", "yes").now}. What can an intervention change?`,
      show: () => showWhatIf(undefined, "intervene"),
      isReady: hasAnswer,
      choices: [
        right("Only what lies downstream", "Seeing travels both ways, and doing only along the arrows."),
        wrong("All that is linked", "Season is linked to Sprinkler. Did it move?"),
      ],
    },
  ],
};

/** @type {Lesson} */
export const CONFOUNDING = {
  title: "Confounding and adjustment",
  summary: "A plain comparison misleads, and the graph says what to adjust for.",
  example: KNOWN_GARDEN,
  steps: [
    {
      text: () =>
        "How much does the sprinkler add to the risk of slipping? Nobody ran an experiment. Click Sprinkler as the cause, and then Slippery as the outcome.",
      show: showEffects,
      task: toAsk("Sprinkler", "Slippery"),
    },
    {
      text: () =>
        "The chart sets the effect beside the plain difference between days with the sprinkler on and off. Why is the plain difference so much smaller?",
      show: showEffects,
      isReady: hasEffect,
      choices: [
        right("It rains more when it is off", "Season drives both, and so confounds the comparison."),
        wrong("Too few days", "More days narrow the intervals, but leave the gap. When is the sprinkler off?"),
      ],
    },
    {
      text: () =>
        "To adjust is to compare days that are alike in something. It must block the back-door path, Sprinkler ← Season → Rain → Wet grass → Slippery, and leave the effect’s own path open. What will do?",
      show: showEffects,
      isReady: hasEffect,
      choices: [
        wrong("Wet grass", "The effect passes through it. Adjusting for a mediator hides the effect."),
        right("Season or Rain", "Either blocks it. See “What to adjust for” under the chart."),
        wrong("All three", "One of them lies on the path of the effect itself."),
      ],
    },
    {
      text: () => "Suppose that the table had recorded neither Season nor Rain. Could more days recover the effect?",
      show: showEffects,
      isReady: hasEffect,
      choices: [
        wrong("Yes", "What would be left to block the back-door path?"),
        right("No", "Every adjusted answer assumes that no common cause is left unblocked."),
      ],
    },
  ],
};
