/** @import { ColumnRecipe, ColumnReport, Histogram } from "../../engine/protocol" */
import { Plus, X } from "lucide-preact";
import { readAmount } from "../../base/words.js";
import { choicesFor } from "../../project/recipe.js";
import { data, editColumn } from "../../state/data.js";
import { IconButton } from "../../widgets/buttons.jsx";
import { Field, NumberInput, Segmented } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { CutEditor, rounded } from "./CutEditor.jsx";

const MAX_BINS = 255;

/** @type {{ name: NonNullable<ColumnRecipe["binning"]>, label: string }[]} */
const METHODS = [
  { name: "quantile", label: "Equal counts" },
  { name: "width", label: "Equal width" },
  { name: "cuts", label: "By hand" },
];

/** @param {{ column: ColumnReport, histogram: Histogram }} props */
export function Binning({ column, histogram }) {
  const { source, decimal, binning, cuts = [], bins = cuts.length + 1 } = column.recipe;
  const { min, max } = histogram;
  // The engine carries names and merges over from the bins that the recipe lists, so it must list those of now.
  const states =
    choicesFor(data.value.recipe, source)?.states && column.states.map(({ name, values }) => ({ name, values }));
  const rebin = (/** @type {Partial<ColumnRecipe>} */ changes) =>
    editColumn(column, "the bins of", {
      kind: "number",
      bins: undefined,
      cuts: undefined,
      states,
      byRange: true,
      ...changes,
    });
  /** A cut that moves between its neighbours adjusts two bins, which keep their names. @param {number[]} edited */
  function setCuts(edited) {
    const isAdjusted = edited.length === cuts.length && edited.every((cut, i) => i === 0 || edited[i - 1] < cut);
    return rebin({ binning: "cuts", cuts: [...new Set(edited)].sort((a, b) => a - b), byRange: !isAdjusted });
  }

  function halveWidestBin() {
    const edges = [min, ...cuts, max];
    const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
    const widest = widths.indexOf(Math.max(...widths));
    setCuts([...cuts, rounded(edges[widest] + widths[widest] / 2, histogram)]);
  }

  return (
    <Section title="Bins" tools={<IconButton icon={Plus} label="Add a cut" onClick={halveWidestBin} />}>
      <CutEditor histogram={histogram} cuts={cuts} onCommit={setCuts} />
      <Segmented
        label="Binning"
        value={binning}
        choices={METHODS}
        onChange={(binning) => (binning === "cuts" ? setCuts(cuts) : rebin({ binning, bins: Math.max(2, bins) }))}
      />
      {binning === "cuts" ? (
        <ul class="cut-list">
          {cuts.map((cut, i) => (
            <li key={i}>
              <NumberInput
                label={`Value of cut ${i + 1}`}
                value={cut}
                read={(text) => readAmount(text, decimal)}
                write={(value) => String(value).replace(".", decimal === "comma" ? "," : ".")}
                min={min}
                max={max}
                onCommit={(value) => setCuts(cuts.with(i, value))}
              />
              <IconButton
                icon={X}
                label={`Remove cut ${i + 1}`}
                disabled={cuts.length === 1}
                onClick={() => setCuts(cuts.toSpliced(i, 1))}
              />
            </li>
          ))}
        </ul>
      ) : (
        <Field label={binning === "quantile" ? "Bins (quantiles)" : "Bins"}>
          <NumberInput whole value={bins} min={2} max={MAX_BINS} onCommit={(bins) => rebin({ binning, bins })} />
        </Field>
      )}
    </Section>
  );
}
