import { useLayoutEffect } from "preact/hooks";
import { actions } from "../../commands/actions.js";
import { followCourse } from "../../state/course.js";
import { followForcing } from "../../state/forcedEffect.js";
import { project } from "../../state/history.js";
import { bounding, followAnswer } from "../../state/intervals.js";
import { isOutdated, learning } from "../../state/learning.js";
import { chooseModel, isModelOpened, model, modelSource } from "../../state/model.js";
import { followRanking } from "../../state/ranking.js";
import { answer, asking, followQuestion, isAnswered, isWorking, mode, update } from "../../state/whatif.js";
import { Segmented } from "../../widgets/fields.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import { Offer } from "../shared/Offer.jsx";
import { PictureButtons } from "../shared/PictureButtons.jsx";
import { AnswerCanvas, answerScene } from "./AnswerCanvas.jsx";
import { Prediction } from "./Prediction.jsx";
import { Scenario } from "./Scenario.jsx";
import { VariableInspector } from "./VariableInspector.jsx";
import "./whatif.css";

export function WhatIfScreen() {
  useLayoutEffect(followQuestion, []);
  useLayoutEffect(followAnswer, []);
  useLayoutEffect(followForcing, []);
  useLayoutEffect(followCourse, []);
  useLayoutEffect(followRanking, []);
  return (
    <div class="workspace whatif">
      <div class="stage">
        <div class="viewport">
          {answer.value && <AnswerCanvas answer={answer.value} />}
          {!answer.value && !model.value && <p class="empty-state">Probabilities appear once a network is learned.</p>}
          <Toolbar />
        </div>
      </div>
      <aside class="inspector" aria-label="Inspector">
        <Staleness />
        <Scenario />
        {answer.value && <VariableInspector answer={answer.value} />}
        <Prediction />
      </aside>
    </div>
  );
}

function Toolbar() {
  const isLearning = learning.progress.value && !isModelOpened.value;
  const job = isLearning ? learning : bounding.progress.value ? bounding : asking;
  const progress = job.progress.value;
  return (
    <div class="canvas-top toolbar">
      <Segmented
        label="Pressing a state"
        value={mode.value}
        choices={[
          { name: "observe", label: "Observe" },
          { name: "intervene", label: "Intervene (do)" },
        ]}
        onChange={(name) => (mode.value = name)}
      />
      {project.value.network && (
        <Segmented
          label="Network"
          value={modelSource.value}
          choices={[
            { name: "opened", label: "Opened network" },
            { name: "learned", label: "Learned network" },
          ]}
          onChange={chooseModel}
        />
      )}
      <div class="spacer">{progress && <ProgressBar progress={progress} onStop={() => job.stop()} />}</div>
      {answer.value && <PictureButtons name="what-if" scene={answerScene} />}
    </div>
  );
}

/** Says why the answer is missing or out of date, unless a new one is on its way. */
function Staleness() {
  const isLearned = !isModelOpened.value;
  if (isWorking.value || (isLearned && learning.progress.value)) return null;
  if (!model.value) return <Offer text="No network has been learned yet." label="Learn" run={actions.learn.run} />;
  if (isLearned && isOutdated.value) {
    return <Offer text="This network was learned before your latest changes." label="Learn" run={actions.learn.run} />;
  }
  return isAnswered.value ? null : <Offer text="This question has no answer yet." label="Try again" run={update} />;
}
