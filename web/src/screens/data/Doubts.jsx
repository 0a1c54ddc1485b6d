/** @import { ColumnReport, Inspection, Note } from "../../engine/protocol" */
import { counted } from "../../base/words.js";
import { doubtsAbout } from "../../project/recipe.js";
import { editColumn, editMarks } from "../../state/data.js";
import { Button } from "../../widgets/buttons.jsx";

const SHOWN = 2;

/** Names the first wild cells and computed columns. The inspector has each column's own. @param {{ found: Inspection }} props */
export function Doubts({ found: { columns } }) {
  const doubts = ["wild", "computed"].flatMap((kind) =>
    columns.flatMap((column) => doubtsAbout(column).flatMap((note) => (note.kind === kind ? [{ column, note }] : []))),
  );
  return (
    <>
      {doubts.slice(0, SHOWN).map(({ column, note }) => (
        <div key={note.text} class={note.kind === "wild" ? "callout warn toolbar" : "callout finding-note toolbar"}>
          <p class="spacer">{note.text}</p>
          <Answers column={column} note={note} />
        </div>
      ))}
      {doubts.length > SHOWN && (
        <p class="hint">{`The cards mark ${counted(doubts.length - SHOWN, "more such note")}.`}</p>
      )}
    </>
  );
}

/** The two ways to settle a doubt. @param {{ column: ColumnReport, note: Note }} props */
export function Answers({ column, note: { kind, marks = [] } }) {
  const { source, name } = column.recipe;
  if (kind === "computed") {
    return (
      <>
        <Button onClick={() => editColumn(column, "leaving out", { include: false })}>Leave it out</Button>
        <Button onClick={() => editColumn(column, "the origin of", { measured: true })}>It is not computed</Button>
      </>
    );
  }
  return (
    <>
      <Button onClick={() => editMarks(`making the wild cells of ${name} missing`, [{ source, marks }], true)}>
        Make missing
      </Button>
      <Button onClick={() => editMarks(`keeping the wild cells of ${name}`, [{ source, marks }], false)}>Keep</Button>
    </>
  );
}
