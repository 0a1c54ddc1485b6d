/** @import { ColumnReport, Inspection } from "../../engine/protocol" */
import { ArrowUpNarrowWide, Calendar, Hash, Shapes } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted, decimal } from "../../base/words.js";
import { doubtsAbout } from "../../project/recipe.js";
import { roleOf } from "../../project/roles.js";
import { chosenSource } from "../../state/data.js";
import { kindOf, READINGS, readingOf, shortReason } from "../shared/columnWords.js";
import { Bars } from "./Bars.jsx";

const ICONS = { category: Shapes, ordered: ArrowUpNarrowWide, number: Hash, date: Calendar };
const MAX_BARS = 30;

/** "Start Date" adds nothing to StartDate. @param {string} text */
const lettersOf = (text) => text.toLowerCase().replace(/[\s_]/g, "");

/** @param {{ found: Inspection, chosen: ColumnReport }} props */
export function ColumnGrid({ found: { columns, variables }, chosen }) {
  const [sought, setSought] = useState("");
  const shown = columns.filter(({ recipe, description = "" }) =>
    `${recipe.name}\n${description}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  const aside = columns.length - variables.length;
  return (
    <>
      <header class="toolbar">
        <h2>{counted(columns.length, "column")}</h2>
        <small class="spacer">
          {aside > 0 ? `${variables.length} in the network, ${aside} set aside` : "all in the network"}
        </small>
        <input
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      </header>
      <ul class="column-grid" aria-label="Columns">
        {shown.map((column) => (
          <Card key={column.recipe.source} column={column} isChosen={column === chosen} />
        ))}
      </ul>
      {shown.length === 0 && <p class="hint">No column has that in its name or description.</p>}
    </>
  );
}

/** @param {{ column: ColumnReport, isChosen: boolean }} props */
function Card({ column, isChosen }) {
  const { recipe, description, histogram, states, missing } = column;
  const gist = description?.split("\n")[0] ?? "";
  const reading = readingOf(recipe);
  const Icon = ICONS[reading];
  const hasChart = recipe.include || !column.setAside;
  const standing = column.guessed ? "A guess" : roleOf(column) ? "Your choice" : "Set aside";
  const doubt = doubtsAbout(column).at(0)?.kind;
  return (
    <li>
      <button
        type="button"
        class={recipe.include ? "column-card" : "column-card set-aside"}
        aria-current={isChosen}
        title={[recipe.name, description].filter(Boolean).join("\n")}
        onClick={() => {
          chosenSource.value = recipe.source;
        }}
      >
        <span class="toolbar">
          <strong>
            {recipe.name}
            {lettersOf(gist) !== lettersOf(recipe.source) && gist && <small> {gist}</small>}
          </strong>
          {column.kinds.length > 0 && (
            <Icon size={13} role="img" aria-label={READINGS.find(({ name }) => name === reading)?.label} />
          )}
        </span>
        {hasChart ? (
          <Bars counts={histogram?.counts ?? states.slice(0, MAX_BARS).map(({ count }) => count)} />
        ) : (
          <span class="reason">{shortReason(column)}</span>
        )}
        <span class="toolbar">
          <small class="spacer">{recipe.include ? kindOf(column) : standing}</small>
          {doubt === "wild" && <small class="missing">wild cell</small>}
          {doubt === "computed" && <small>computed</small>}
          {!doubt && missing > 0 && <small class="missing">{decimal(missing)} missing</small>}
        </span>
      </button>
    </li>
  );
}
