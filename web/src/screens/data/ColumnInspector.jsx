/** @import { ColumnReport } from "../../engine/protocol" */
import { RotateCcw, X } from "lucide-preact";
import { counted } from "../../base/words.js";
import { choicesFor, doubtsAbout } from "../../project/recipe.js";
import { roleOf } from "../../project/roles.js";
import { data, editColumn, editMarks, inspection, renameColumn, resetColumn } from "../../state/data.js";
import { Button, firstClickOnly, IconButton } from "../../widgets/buttons.jsx";
import { Checkbox, Field, Select, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { READINGS, readingOf } from "../shared/columnWords.js";
import { Binning } from "./Binning.jsx";
import { Answers } from "./Doubts.jsx";
import { Decline } from "./Roles.jsx";
import { States } from "./States.jsx";

/** @param {{ column: ColumnReport }} props */
export function ColumnInspector({ column }) {
  const { recipe, kinds, reason, notes, histogram } = column;
  const isEdited = choicesFor(data.value.recipe, recipe.source) !== undefined;
  const doubts = doubtsAbout(column);
  const hints = notes.filter((note) => !doubts.includes(note)).map(({ text }) => text);
  const role = roleOf(column);
  const hasRole = role || column.setAside === "counts" || column.setAside === "interventions";
  /** @param {string} text */
  const checkName = (text) => {
    if (!text.trim()) return "Give the column a name.";
    const isTaken = inspection.value?.columns.some((other) => other !== column && other.recipe.name === text.trim());
    return isTaken ? "Another column has that name." : undefined;
  };
  return (
    <>
      <Section
        title={recipe.name}
        tools={
          isEdited && <IconButton icon={RotateCcw} label="Back to the guesses" onClick={() => resetColumn(column)} />
        }
      >
        {column.description && <p class="hint column-description">{column.description}</p>}
        {kinds.length > 0 && (
          <Checkbox
            label="Include in the network"
            checked={Boolean(recipe.include)}
            onChange={(include) => editColumn(column, include ? "including" : "leaving out", { include })}
          />
        )}
        {reason && !recipe.include && <p class="callout">{reason}</p>}
        {role && <Decline role={role} />}
        <Field label="Name">
          <TextInput
            value={recipe.name ?? ""}
            check={checkName}
            onCommit={(name) => renameColumn(column, name.trim())}
          />
        </Field>
        {kinds.length > 0 && !column.joins && <Reading column={column} />}
        {doubts.map((note) => (
          <div key={note.text} class="doubt">
            <p class="hint">{note.text}</p>
            <Answers column={column} note={note} />
          </div>
        ))}
        {recipe.include &&
          hints.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
        {recipe.include && notes.some(({ kind }) => kind === "categories") && (
          <Button onClick={() => editColumn(column, "the kind of", { kind: "category", ordered: false })}>
            Read as categories
          </Button>
        )}
      </Section>
      {histogram && <Binning column={column} histogram={histogram} />}
      {column.states.length > 0 && (recipe.include || !column.setAside) && <States column={column} />}
      {!column.joins && !hasRole && <MissingMarks column={column} />}
    </>
  );
}

const DECIMALS = /** @type {const} */ ([
  { name: "point", label: "Point (1.5)" },
  { name: "comma", label: "Comma (1,5)" },
]);
const DATE_ORDERS = /** @type {const} */ ([
  { name: "dmy", label: "Day first (31/12)" },
  { name: "mdy", label: "Month first (12/31)" },
]);
const PERIODS = /** @type {const} */ ([
  { name: "year", label: "Year" },
  { name: "quarter", label: "Quarter" },
  { name: "month", label: "Month" },
  { name: "weekday", label: "Day of the week" },
]);

/** How cells become values. @param {{ column: ColumnReport }} props */
function Reading({ column }) {
  const { recipe, kinds, states } = column;
  /** @type {(action: string, changes: Partial<ColumnReport["recipe"]>) => unknown} */
  const edit = (action, changes) => editColumn(column, action, changes);
  /** @param {string} reading */
  function readAs(reading) {
    const { kind, ordered } = READINGS.find(({ name }) => name === reading) ?? {};
    return edit(kind === recipe.kind ? "the order of" : "the kind of", { kind, ordered });
  }
  const hasSpellings = states.some(({ spellings, values }) => spellings.length > values.length);
  return (
    <>
      <Field label="Read as">
        <Select
          value={readingOf(recipe)}
          choices={READINGS.filter(({ kind }) => kinds.includes(kind) || kind === recipe.kind)}
          onChange={readAs}
        />
      </Field>
      {recipe.kind === "number" && (
        <Field label="Decimal mark">
          <Select
            value={recipe.decimal}
            choices={[...DECIMALS]}
            onChange={(decimal) => edit("the decimal mark of", { decimal })}
          />
        </Field>
      )}
      {recipe.kind === "date" && recipe.dateOrder && (
        <Field label="Written">
          <Select
            value={recipe.dateOrder}
            choices={[...DATE_ORDERS]}
            onChange={(dateOrder) => edit("the date order of", { dateOrder })}
          />
        </Field>
      )}
      {recipe.kind === "date" && (
        <Field label="Group by">
          <Select
            value={recipe.period}
            choices={[...PERIODS]}
            onChange={(period) => edit("grouping", { period, include: true })}
          />
        </Field>
      )}
      {recipe.kind === "category" && (hasSpellings || recipe.keepSpellings) && (
        <Checkbox
          label="Treat spellings of a value as one"
          checked={!recipe.keepSpellings}
          onChange={(merge) => edit("the spellings of", { keepSpellings: !merge })}
        />
      )}
    </>
  );
}

/** @param {{ column: ColumnReport }} props */
function MissingMarks({ column }) {
  const { source, name, missingMarks: marks = [] } = column.recipe;
  /** @type {(mark: string, isMissing: boolean) => Promise<void>} */
  const setMark = (mark, isMissing) =>
    editMarks(`the missing marks of ${name}`, [{ source, marks: [mark] }], isMissing);
  return (
    <Section title="Counts as missing" tools={<small>{counted(column.missing, "cell")}</small>}>
      <ul class="tags marks" aria-label="Missing marks">
        <li>blank</li>
        {marks.map((mark) => (
          <li key={mark}>
            {mark}
            <button type="button" aria-label={`Remove ${mark}`} onClick={firstClickOnly(() => setMark(mark, false))}>
              <X size={12} aria-hidden="true" />
            </button>
          </li>
        ))}
      </ul>
      <TextInput
        value=""
        label="Add a missing mark"
        placeholder="Add a mark, such as 0 or 999"
        onCommit={(text) => text.trim() && setMark(text.trim(), true)}
      />
    </Section>
  );
}
