import { useLayoutEffect } from "preact/hooks";
import { data, needInspection } from "../../state/data.js";
import { estimating, question, rankCauses, ranking, view } from "../../state/effects.js";
import { learning } from "../../state/learning.js";
import { Segmented } from "../../widgets/fields.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import { Answer } from "./Answer.jsx";
import { CausesView } from "./CausesView.jsx";
import { MoreChoices } from "./MoreChoices.jsx";
import { PathCanvas } from "./PathCanvas.jsx";
import { QuestionForm, TargetForm } from "./QuestionForm.jsx";
import { QuestionList } from "./QuestionList.jsx";
import "./effects.css";

export function EffectsScreen() {
  const isRanking = view.value === "causes";
  const inquiry = isRanking ? ranking : estimating;
  useLayoutEffect(() => inquiry.follow(), [inquiry]);
  useLayoutEffect(needInspection, [data.value]);
  return (
    <div class="workspace effects-screen" data-view={view.value}>
      <aside class="sidebar" aria-label="Questions">
        {isRanking ? <TargetForm /> : <QuestionForm />}
        {(isRanking || question.value) && <MoreChoices question={isRanking ? undefined : question.value} />}
        <QuestionList />
      </aside>
      <div class="stage">
        <div class="viewport">
          {isRanking ? <CausesView /> : <PathCanvas />}
          <Toolbar job={learning.progress.value ? learning : inquiry.job} />
        </div>
      </div>
      {!isRanking && <Answer />}
    </div>
  );
}

/** @param {{ job: Pick<typeof learning, "progress" | "stop"> }} props */
function Toolbar({ job }) {
  const progress = job.progress.value;
  return (
    <div class="canvas-top toolbar">
      <Segmented
        label="Show"
        value={view.value}
        choices={[
          { name: "effect", label: "One effect" },
          { name: "causes", label: "All causes" },
        ]}
        onChange={(name) => {
          if (name === "causes") rankCauses();
          else view.value = name;
        }}
      />
      <div class="spacer">{progress && <ProgressBar progress={progress} onStop={() => job.stop()} />}</div>
    </div>
  );
}
