/** @import { ColumnReport, Inspection } from "../../engine/protocol" */
import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../base/words.js";
import { fileColumns } from "../../project/recipe.js";
import { chosenSource } from "../../state/data.js";

/** @param {{ found: Inspection, chosen: ColumnReport }} props */
export function TablePreview({ found, chosen }) {
  const { preview, fileRows } = found;
  const columns = fileColumns(found);
  const table = useRef(/** @type {HTMLTableElement | null} */ (null));
  useEffect(() => {
    table.current?.querySelector("th.chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen.recipe.source]);
  const looks = columns.map((column) =>
    [
      (column === chosen || chosen.joins?.includes(column.recipe.source)) && "chosen",
      !column.recipe.include && "set-aside",
      column.histogram && "numeric",
    ]
      .filter(Boolean)
      .join(" "),
  );
  const isMissing = (/** @type {string} */ cell, /** @type {number} */ i) =>
    columns[i].marks.some(({ text }) => text === cell.trim());
  return (
    <section class="table-preview">
      <header class="toolbar">
        <h2>As in the file</h2>
        <small>{`${preview.length < fileRows ? `first ${preview.length} of` : "all"} ${counted(fileRows, "row")}`}</small>
      </header>
      <div>
        <table class="table" aria-label="Preview" ref={table}>
          <thead>
            <tr>
              {columns.map(({ recipe }, i) => (
                <th key={recipe.source} scope="col" class={looks[i]}>
                  <button
                    type="button"
                    class="link"
                    onClick={() => {
                      chosenSource.value = recipe.source;
                    }}
                  >
                    {recipe.name}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, i) => (
                  <td key={i} class={looks[i]}>
                    {isMissing(cell, i) ? <i class="missing">{cell.trim() || "blank"}</i> : cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
