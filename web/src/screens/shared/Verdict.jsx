/** @import { JudgedBelief } from "../../engine/protocol" */
import "./verdict.css";

/** Most in need of attention first. */
export const VERDICTS = {
  contradicted: { mark: "✗", label: "Contradicted" },
  slight: { mark: "≈", label: "Slight at most" },
  supported: { mark: "✓", label: "Supported" },
  "direction-untestable": { mark: "✓?", label: "Direction untestable" },
  undecided: { mark: "?", label: "Undecided" },
};

/** @param {{ verdict: JudgedBelief["verdict"] }} props */
export function Verdict({ verdict }) {
  return (
    <small class={`verdict ${verdict}`}>
      <b aria-hidden="true">{VERDICTS[verdict].mark}</b> {VERDICTS[verdict].label}
    </small>
  );
}
