/** @import { Arc, ColumnReport } from "../../engine/protocol" */
import { useEffect } from "preact/hooks";
import { chosenSource, data, inspection, needInspection } from "../../state/data.js";
import { result } from "../../state/learning.js";
import { tab } from "../../state/tabs.js";
import { Button } from "../../widgets/buttons.jsx";

/** The scores that read a number's value, and not its bin. */
const SCORES_OF_VALUES = ["mixed", "bge"];

/**
 * How the data could contradict a belief that is right.
 * @param {{ pair: Arc, isLinked: boolean }} props `isLinked` is what the data alone say
 */
export function BlindSpots({ pair, isLinked }) {
  useEffect(needInspection, [data.value]);
  if (isLinked) {
    return <p class="hint">A hidden cause can fake or turn a link. If you know better, use Certain, Never or tiers.</p>;
  }
  const readsValues = SCORES_OF_VALUES.includes(result.value?.settings.score ?? "");
  const isReadByBins = (/** @type {ColumnReport} */ { recipe, missing }) =>
    recipe.kind === "number" && (!readsValues || (missing > 0 && inspection.value?.missing === "state"));
  const binned = inspection.value?.columns.filter(
    (column) => isReadByBins(column) && [pair.from, pair.to].includes(column.recipe.name ?? ""),
  );
  return binned?.map((column) => <Bins key={column.recipe.source} column={column} />);
}

/** @param {{ column: ColumnReport }} props */
function Bins({ column: { recipe, states } }) {
  const review = () => {
    chosenSource.value = recipe.source;
    tab.value = "data";
  };
  return (
    <div class="toolbar">
      <p class="hint spacer">
        {recipe.name} is cut into {states.length} bins, and an effect within one cannot show.
      </p>
      <Button onClick={review}>See the bins</Button>
    </div>
  );
}
