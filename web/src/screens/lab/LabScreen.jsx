/** @import { ComponentChildren } from "preact" */
import { useEffect } from "preact/hooks";
import { catalogue, labView, loadCatalogue, openFigure } from "../../state/lab.js";
import { Section } from "../../widgets/panels.jsx";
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
  ["design", DesignView],
]);

/** Each view fills the rest of the workspace: a stage and an inspector. */
export function LabScreen() {
  useEffect(() => {
    if (!catalogue.value) loadCatalogue();
  }, []);
  const figures = catalogue.value?.figures ?? [];
  const figure = figures.find(({ name }) => name === labView.value);
  const View = VIEWS.get(labView.value);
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
        <Section title="The paper’s figures">
          <p class="hint">Gao and others, “Bayesian network structure learning by fusing priors”</p>
          <ul class="rows">
            {figures.map((one) => (
              <Entry key={one.name} name={one.name} open={() => openFigure(one)}>
                <b>
                  <span class="visually-hidden">Figure </span>
                  {one.number}
                </b>
                {one.title}
              </Entry>
            ))}
          </ul>
        </Section>
        <Section title="Your experiment">
          <ul class="rows">
            <Entry name="design">Design your own</Entry>
          </ul>
        </Section>
      </nav>
      {View && <View />}
      {figure && <FigureView key={figure.name} figure={figure} />}
    </div>
  );
}

/** @param {{ name: string, open?: () => unknown, children: ComponentChildren }} props */
function Entry({ name, open = () => (labView.value = name), children }) {
  return (
    <li>
      <button type="button" aria-current={labView.value === name} onClick={open}>
        {children}
      </button>
    </li>
  );
}
