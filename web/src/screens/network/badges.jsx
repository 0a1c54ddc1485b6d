/** @import { Arc, Belief } from "../../engine/protocol" */
import { shownName, toneOf } from "../../project/experts.js";
import { holderOf } from "../../state/view.js";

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
