import { useEffect } from "preact/hooks";
import { isolated } from "../../base/bidi.js";
import { isNamed } from "../../project/carry.js";
import { data, inspection, needInspection } from "../../state/data.js";

/** The ranges behind the names that the user has given to a number's bins. @param {{ name: string }} props */
export function NamedBins({ name }) {
  const hasNames = data.value.recipe?.columns?.some(({ kind, states }) => kind === "number" && states?.some(isNamed));
  useEffect(() => {
    if (hasNames) needInspection();
  }, [hasNames, data.value]);
  const column = inspection.value?.columns.find(({ recipe, histogram }) => histogram && recipe.name === name);
  const named = column?.states.filter(isNamed) ?? [];
  if (named.length === 0) return null;
  return <p class="hint">{named.map((bin) => `${isolated(bin.name)}: ${bin.values.join(" or ")}`).join(" · ")}</p>;
}
