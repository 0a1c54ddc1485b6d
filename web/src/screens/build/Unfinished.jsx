import { chosenPlace, flaws } from "../../state/blueprint.js";
import { tab } from "../../state/tabs.js";
import { names } from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";

/** Stands in for What if, while a network built by hand cannot answer. */
export function Unfinished() {
  const flaw = flaws.value?.at(0);
  function mend() {
    chosenPlace.value = flaw ? names.value.indexOf(flaw.variable) : -1;
    tab.value = "network";
  }
  return (
    <div class="empty-state">
      <p>{flaw ? `${flaw.text} Questions wait until every row sums to 1.` : "The network has no variables yet."}</p>
      <div>
        <Button onClick={mend}>{flaw ? `Go to ${flaw.variable}` : "Go to the network"}</Button>
      </div>
    </div>
  );
}
