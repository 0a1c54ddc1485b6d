/** @import { Arc, Belief } from "../../engine/protocol" */
import { toneOf } from "../../project/experts.js";
import { holderOf, nameOnScreen } from "../../state/view.js";

/** Who holds a belief, in their colour. @param {{ belief: Pick<Belief, "expert"> }} props */
export function Holder({ belief }) {
  return (
    <small class="holder" style={{ color: `var(--${toneOf(holderOf(belief))})` }}>
      {nameOnScreen(belief.expert)}
    </small>
  );
}

/** Says which variables "A" and "B" stand for. @param {{ pair: Arc }} props */
export function PairNames({ pair }) {
  return (
    <dl class="pair">
      <div>
        <dt>A</dt>
        <dd>{pair.from}</dd>
      </div>
      <div>
        <dt>B</dt>
        <dd>{pair.to}</dd>
      </div>
    </dl>
  );
}
