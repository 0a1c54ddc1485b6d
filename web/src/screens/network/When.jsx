/** @import { Arc } from "../../engine/protocol" */
import { setLag } from "../../state/beliefs.js";
import { lags } from "../../state/time.js";
import { selectPair } from "../../state/view.js";
import { Field, Select } from "../../widgets/fields.jsx";
import { lagChoices } from "../shared/later.js";

/**
 * The lag of the selected link, where the table has time. A belief that is being edited moves with it.
 * @param {{ pair: Arc, isEditing: boolean }} props
 */
export function When({ pair, isEditing }) {
  if (!lags.value && !pair.lag) return null;
  /** @param {number} lag */
  const choose = (lag) => (isEditing ? setLag(pair, lag) : selectPair({ ...pair, lag }, { isFolded: true }));
  return (
    <Field label={isEditing ? "It acts" : "Look at"}>
      <Select value={String(pair.lag ?? 0)} choices={lagChoices(pair.lag)} onChange={(lag) => choose(Number(lag))} />
    </Field>
  );
}

/** Makes a link one step later, and after the last lag brings it back within the step. @param {Arc} pair */
export async function chooseNextLag(pair) {
  if (!lags.value) return;
  const wasOnEdge = document.activeElement?.matches("[data-edge]");
  await setLag(pair, ((pair.lag ?? 0) + 1) % (lags.value + 1));
  // The line is drawn anew, and would drop the focus.
  if (wasOnEdge) requestAnimationFrame(() => selectedEdge()?.focus({ preventScroll: true }));
}

const selectedEdge = () => /** @type {SVGElement | null} */ (document.querySelector("[data-edge][data-selected]"));
