/** @import { Finding, Report } from "../../engine/protocol" */
import { Check, CircleHelp, Contrast, X } from "lucide-preact";
import { Section } from "../../widgets/panels.jsx";

const VERDICTS = {
  holds: { label: "Holds", icon: Check },
  fails: { label: "Fails", icon: X },
  mixed: { label: "Mixed", icon: Contrast },
  unclear: { label: "Unclear", icon: CircleHelp },
};

/** @param {{ report?: Report }} props */
export function Findings({ report }) {
  if (!report?.findings.length) return null;
  return (
    <Section title="What the numbers say">
      <ul class="lab-findings" aria-label="Findings">
        {report.findings.map(({ claim, verdict, measures }, i) => (
          <li key={claim}>
            <details open={i === 0}>
              <summary>
                <Verdict verdict={verdict} /> {claim}
              </summary>
              {measures.map(({ measure, text }) => (
                <p key={measure} class="hint">
                  <strong>{measure}</strong> {text}
                </p>
              ))}
            </details>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** @param {{ verdict: Finding["verdict"] }} props */
function Verdict({ verdict }) {
  const { label, icon: Icon } = VERDICTS[verdict];
  return (
    <strong class={`lab-verdict ${verdict}`}>
      <Icon size={13} aria-hidden="true" />
      {label}
    </strong>
  );
}
