/** @import { Effect } from "../../engine/protocol" */
import { useState } from "preact/hooks";
import { settleOrder } from "../../state/effects.js";
import { Button } from "../../widgets/buttons.jsx";
import { Checklist } from "../../widgets/fields.jsx";

/** Asks which variables came before the cause, starting from those that were adjusted for. @param {{ effect: Effect }} props */
export function OrderChecklist({ effect }) {
  const { cause, outcome, adjustFor, order } = effect;
  const unknown = order?.unknown ?? [];
  const [earlier, setEarlier] = useState(unknown.filter((name) => adjustFor.includes(name)));
  return (
    <>
      {unknown.length > 0 && (
        <Checklist label={`Came before ${cause}`} among={unknown} ticked={earlier} onChange={setEarlier} />
      )}
      <div class="toolbar">
        <p class="hint spacer">
          {unknown.length > 0 ? `The rest come after it, as ${outcome} does.` : `${cause} comes before ${outcome}.`}
        </p>
        <Button onClick={() => settleOrder(effect, earlier)}>Save as tiers</Button>
      </div>
    </>
  );
}
