import { labView } from "../../state/lab.js";
import { Section } from "../../widgets/panels.jsx";
import { LessonsView } from "./lessons/LessonsView.jsx";
import { ChallengeView } from "./watch/ChallengeView.jsx";
import { ReplayView } from "./watch/ReplayView.jsx";

const CLASSROOM = [
  { name: "lessons", label: "Lessons", View: LessonsView },
  { name: "replay", label: "Watch a search", View: ReplayView },
  { name: "challenge", label: "Beat the computer", View: ChallengeView },
];

/** Each view fills the rest of the workspace: a stage and an inspector. */
export function LabScreen() {
  const { View } = CLASSROOM.find(({ name }) => name === labView.value) ?? CLASSROOM[0];
  return (
    <div class="workspace">
      <nav class="sidebar" aria-label="Lab">
        <Section title="Classroom">
          <ul class="rows">
            {CLASSROOM.map(({ name, label }) => (
              <li key={name}>
                <button type="button" aria-current={labView.value === name} onClick={() => (labView.value = name)}>
                  <span>{label}</span>
                </button>
              </li>
            ))}
          </ul>
        </Section>
      </nav>
      <View />
    </div>
  );
}
