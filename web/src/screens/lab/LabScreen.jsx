/** @import { ComponentChildren } from "preact" */
import { useEffect } from "preact/hooks";
import { hasTable } from "../../state/history.js";
import { catalogue, labView, loadCatalogue } from "../../state/lab.js";
import { Section } from "../../widgets/panels.jsx";
import { NoTable } from "../shared/NoTable.jsx";
import { DesignView } from "./DesignView.jsx";
import { FigureView } from "./FigureView.jsx";
import { LessonsView } from "./lessons/LessonsView.jsx";
import { ChallengeView } from "./watch/ChallengeView.jsx";
import { ReplayView } from "./watch/ReplayView.jsx";
import "./lab.css";

const VIEWS = new Map([
  ["lessons", LessonsView],
  ["replay", ReplayView],
  ["challenge", ChallengeView],
  ["figures", FigureView],
  ["design", DesignView],
]);

/** Each view fills the rest of the workspace: a stage and an inspector. */
export function LabScreen() {
  useEffect(() => {
    if (!catalogue.value) loadCatalogue();
  }, []);
  const lacksTable = !hasTable.value && ["replay", "challenge"].includes(labView.value);
  const View = lacksTable ? NoTable : VIEWS.get(labView.value);
  return (
    <div class="workspace">
      <nav class="sidebar lab-list" aria-label="Lab">
        <Section title="Classroom">
          <ul class="rows">
            <Entry name="lessons">Lessons</Entry>
            <Entry name="replay">Watch a search</Entry>
            <Entry name="challenge">Beat the computer</Entry>
          </ul>
        </Section>
        <Section title="Experiments">
          <ul class="rows">
            <Entry name="figures">The paper’s figures</Entry>
            <Entry name="design">Design your own</Entry>
          </ul>
        </Section>
      </nav>
      {View && <View />}
    </div>
  );
}

/** @param {{ name: string, children: ComponentChildren }} props */
function Entry({ name, children }) {
  return (
    <li>
      <button type="button" aria-current={labView.value === name} onClick={() => (labView.value = name)}>
        {children}
      </button>
    </li>
  );
}
