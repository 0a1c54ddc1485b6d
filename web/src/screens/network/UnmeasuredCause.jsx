/** @import { Arc } from "../../engine/protocol" */
import { pairKey } from "../../project/knowledge.js";
import { confounded, setConfounded } from "../../state/knowledge.js";
import { Checkbox } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

/** @param {{ pair: Arc }} props */
export function UnmeasuredCause({ pair }) {
  return (
    <Section title="Outside the table">
      <Checkbox
        label="They may share an unmeasured cause"
        checked={confounded.value.some((other) => pairKey(other) === pairKey(pair))}
        onChange={(isConfounded) => setConfounded(pair, isConfounded)}
      />
      <p class="hint">This bears on effects, and not on the network.</p>
    </Section>
  );
}
