/** @import { Arc, Belief, JudgedBelief } from "../../engine/protocol" */
import { shownName, toneOf } from "../../project/experts.js";
import { holderOf } from "../../state/view.js";
import { VERDICTS } from "./verdicts.js";

/** @param {{ verdict: JudgedBelief["verdict"] }} props */
export function Verdict({ verdict }) {
  return (
    <small class={`verdict ${verdict}`}>
      <b aria-hidden="true">{VERDICTS[verdict].mark}</b> {VERDICTS[verdict].label}
    </small>
  );
}

/** Who holds a belief, in their colour. @param {{ belief: Belief }} props */
export function Holder({ belief }) {
  return (
    <small class="holder" style={{ color: `var(--${toneOf(holderOf(belief))})` }}>
      {shownName(belief.expert)}
    </small>
  );
}

/** Says which variables "A" and "B" stand for. @param {{ pair: Arc }} props */
export function PairNames({ pair }) {
  return (
    <dl class="pair">
      <dt>A</dt>
      <dd>{pair.from}</dd>
      <dt>B</dt>
      <dd>{pair.to}</dd>
    </dl>
  );
}
