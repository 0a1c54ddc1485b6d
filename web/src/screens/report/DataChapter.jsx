/** @import { Facts } from "./Report.jsx" */
/** @import { ColumnReport } from "../../engine/protocol" */
import { decimal, unitOf } from "../../base/words.js";
import { kindOf, shortReason } from "../shared/columnWords.js";
import { Chapter, Table, Terms } from "./parts.jsx";

const MISSING = {
  model: "every row is kept, and the network accounts for the gaps",
  state: "counted as a state of their own",
  drop: "their rows are dropped",
};
const BINNING = { quantile: "equal counts", width: "equal widths", cuts: "chosen cuts" };

/** @param {Facts} facts */
export function DataChapter({ work, inspection }) {
  const { columns, rows, fileRows, completeRows, missing, fileNotes, counts } = inspection;
  const isUsed = (/** @type {ColumnReport} */ { recipe }) => recipe.include;
  return (
    <Chapter title="The data and their preparation">
      <Terms
        terms={[
          ["File", work.data.file.name],
          ["Source", work.credit || undefined],
          [
            "Rows",
            `${decimal(rows)} ${counts ? "cases counted in" : "used of"} ${decimal(fileRows)}; ${decimal(completeRows)} complete`,
          ],
          ["Missing cells", completeRows < fileRows ? MISSING[missing] : "none"],
          ["Notes", fileNotes.join(" ") || undefined],
        ]}
      />
      <Table
        caption="Variables"
        heads={["Variable", "Read as", `States (${unitOf(inspection)}s)`, "Missing"]}
        numeric={[3]}
        rows={columns.filter(isUsed).map(cellsOf)}
      />
      <Table
        caption="Columns left out"
        heads={["Column", "Why"]}
        rows={columns
          .filter((column) => !isUsed(column))
          .map((column) => [column.recipe.name, column.reason ?? shortReason(column)])}
      />
    </Chapter>
  );
}

/** @param {ColumnReport} column */
function cellsOf(column) {
  const { name, source, kind, binning } = column.recipe;
  const merged = column.states.filter(({ values }) => kind === "category" && values.length > 1);
  const remarks = [
    ...column.notes.map(({ text }) => text),
    ...merged.map((state) => `${state.name} joins ${state.values.join(", ")}.`),
  ];
  return [
    [name, name !== source && <p key="source">from {source}</p>],
    [kindOf(column), kind === "number" && binning && <p key="binning">{BINNING[binning]}</p>],
    [
      column.states.map((state) => `${state.name}\u00a0(${decimal(state.count)})`).join(" · "),
      remarks.length > 0 && <p key="remarks">{remarks.join(" ")}</p>,
    ],
    decimal(column.missing),
  ];
}
