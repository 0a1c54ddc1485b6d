/** @import { Inspection } from "../../engine/protocol" */
import { RefreshCw, Trash2 } from "lucide-preact";
import { counted, decimal, percent } from "../../base/words.js";
import { replaceTable } from "../../commands/open.js";
import { sizeOf } from "../../project/aside.js";
import { beliefKey, pairKey } from "../../project/knowledge.js";
import { data, discardAside, editRecipe, setHeaderRows } from "../../state/data.js";
import { project } from "../../state/history.js";
import { nameOnScreen } from "../../state/view.js";
import { FileButton, IconButton } from "../../widgets/buttons.jsx";
import { Checkbox, Field, NumberInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { statementOf } from "../shared/statements.js";
import { EncodingField, LayoutFields, TitleLinesField } from "./LayoutFields.jsx";
import { Roles } from "./Roles.jsx";

const NAMED = 5;

/** @param {{ found: Inspection }} props */
export function FilePanel({ found }) {
  const { fileNotes } = found;
  return (
    <>
      <Section title={data.value.file.name}>
        <FileButton icon={RefreshCw} label="Replace table" onFiles={([file]) => replaceTable(file)} />
      </Section>
      <KeptAside />
      <Reading found={found} />
      <Roles found={found} />
      <Redundancy found={found} />
      <MissingCells found={found} />
      {fileNotes.length > 0 && (
        <Section title="Notes">
          {fileNotes.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

/** A file of SPSS or Stata has no separator, and leaves at most its encoding open. @param {{ found: Inspection }} props */
function Reading({ found }) {
  const { layout } = found;
  if (!layout.separator) {
    return layout.encoding ? (
      <Section title="How it is read">
        <EncodingField layout={layout} onChange={editRecipe} />
      </Section>
    ) : null;
  }
  const Fields = found.isSheet ? TitleLinesField : LayoutFields;
  return (
    <Section title="How it is read">
      <Fields layout={layout} onChange={editRecipe} />
      {layout.header && (
        <Field label="Header rows">
          <NumberInput
            whole
            value={layout.headerRows}
            min={1}
            max={199}
            onCommit={(rows) => setHeaderRows(found, rows)}
          />
        </Field>
      )}
      <Checkbox
        label="First row names the columns"
        checked={Boolean(layout.header)}
        onChange={(header) => editRecipe("the header", { header, headerRows: undefined, secondHeader: undefined })}
      />
    </Section>
  );
}

/** @param {{ found: Inspection }} props */
function Redundancy({ found: { columns, counts } }) {
  const redundant = columns.filter((column) => column.redundant);
  if (redundant.length === 0) return null;
  const kept = redundant.filter(({ recipe }) => recipe.include).map(({ recipe }) => recipe.name);
  return (
    <Section title="Copies and indicators">
      <Checkbox
        label="Keep one column for each"
        checked={data.value.recipe?.condense !== false}
        onChange={(condense) => editRecipe("the way with copies", { condense, ...(counts && { counts }) })}
      />
      <p class="hint">
        Columns that say the same can share a link, and so hide it.
        {kept.length > 0 &&
          ` Still in the network: ${kept.slice(0, NAMED).join(", ")}${kept.length > NAMED ? " and more" : ""}.`}
      </p>
    </Section>
  );
}

/** @param {{ found: Inspection }} props */
function MissingCells({ found: { missing, fileRows, completeRows } }) {
  const lost = fileRows - completeRows;
  const ways = /** @type {const} */ ([
    ["model", "Keep every row", "The network accounts for the gaps."],
    ["state", "Missing is a state", "For gaps that mean something."],
    ["drop", "Drop incomplete rows", `Loses ${decimal(lost)} of ${counted(fileRows, "row")}.`],
  ]);
  return (
    <Section title="Missing cells">
      {lost === 0 ? (
        <p class="hint">None in the columns that take part.</p>
      ) : (
        <div class="options" role="radiogroup" aria-label="Missing cells">
          {ways.map(([way, label, effect]) => (
            <label key={way}>
              <input
                type="radio"
                name="missing"
                checked={way === missing}
                onChange={() => editRecipe("the way with missing cells", { missing: way })}
              />
              <span>{label}</span>
              <small>{effect}</small>
            </label>
          ))}
        </div>
      )}
    </Section>
  );
}

function KeptAside() {
  const { beliefs, tiers, confounded = [], selectedBy = [] } = project.value.aside;
  if (sizeOf(project.value.aside) === 0) return null;
  return (
    <Section
      title="Beliefs kept aside"
      tools={<IconButton icon={Trash2} label="Discard them" onClick={discardAside} />}
    >
      <ul class="kept-aside" aria-label="Beliefs kept aside">
        {beliefs.map((belief) => (
          <li key={beliefKey(belief)}>
            <span>{statementOf(belief).text}</span>
            <small>
              {[belief.expert && nameOnScreen(belief.expert), percent(statementOf(belief).p)]
                .filter(Boolean)
                .join(", ")}
            </small>
          </li>
        ))}
        {confounded.map((pair) => (
          <li key={`confounded${pairKey(pair)}`}>
            <span>
              {pair.from} ↔ {pair.to}
            </span>
            <small>Unmeasured cause</small>
          </li>
        ))}
        {selectedBy.map((name) => (
          <li key={`selected ${name}`}>
            <span>{name}</span>
            <small>Selected the rows</small>
          </li>
        ))}
        {tiers.flatMap((members, tier) =>
          members.map((name) => (
            <li key={name}>
              <span>{name}</span>
              <small>Tier {tier + 1}</small>
            </li>
          )),
        )}
      </ul>
      <p class="hint">They come back when a column of that name takes part again.</p>
    </Section>
  );
}
