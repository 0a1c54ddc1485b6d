import { useEffect } from "preact/hooks";
import { isolated } from "../../base/bidi.js";
import { isNamed } from "../../project/carry.js";
import { data, inspection, needInspection } from "../../state/data.js";

/** The ranges behind the names that the user has given to bins, in words, for each variable that has such names. */
export function useNamedBins() {
  const hasNames = data.value.recipe?.columns?.some(({ kind, states }) => kind === "number" && states?.some(isNamed));
  useEffect(() => {
    if (hasNames) needInspection();
  }, [hasNames, data.value]);
  return new Map(
    (inspection.value?.columns ?? []).flatMap(({ recipe: { name = "", include }, histogram, states }) => {
      const ranges = states.filter(isNamed).map((bin) => `${isolated(bin.name)}: ${bin.values.join(" or ")}`);
      return include && histogram && ranges.length > 0 ? [[name, ranges.join(" · ")]] : [];
    }),
  );
}
