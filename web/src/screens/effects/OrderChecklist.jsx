/** @import { Effect } from "../../engine/protocol" */
import { useState } from "preact/hooks";
import { settleOrder } from "../../state/effects.js";
import { Button } from "../../widgets/buttons.jsx";
import { Checklist } from "../../widgets/fields.jsx";

/** Asks which variables came before the cause. All start ticked, since learned directions would mislead here. @param {{ effect: Effect }} props */
export function OrderChecklist({ effect }) {
  const { cause, outcome, order } = effect;
  const unknown = order?.unknown ?? [];
  const [earlier, setEarlier] = useState(unknown);
  return (
    <>
      {unknown.length > 0 && (
        <Checklist label={`Came before ${cause}`} among={unknown} ticked={earlier} onChange={setEarlier} />
      )}
      <div class="toolbar">
        <p class="hint spacer">
          {unknown.length > 0 ? "Untick whatever came later." : `${cause} comes before ${outcome}.`}
        </p>
        <Button onClick={() => settleOrder(effect, earlier)}>Save as tiers</Button>
      </div>
    </>
  );
}
