/** @import { ColumnReport, Inspection, Offer } from "../../engine/protocol" */
import { counted } from "../../base/words.js";
import { doubtsAbout } from "../../project/recipe.js";
import { editColumn, editMarks } from "../../state/data.js";
import { Button } from "../../widgets/buttons.jsx";

const SHOWN = 2;

/** Names the first wild cells and computed columns. The inspector has each column's own. @param {{ found: Inspection }} props */
export function Doubts({ found: { columns } }) {
  const doubts = ["wild", "computed"].flatMap((remedy) =>
    columns.flatMap((column) =>
      doubtsAbout(column).flatMap((offer) => (offer.remedy === remedy ? [{ column, offer }] : [])),
    ),
  );
  return (
    <>
      {doubts.slice(0, SHOWN).map(({ column, offer }) => (
        <div key={offer.note} class={offer.remedy === "wild" ? "callout warn toolbar" : "callout finding-note toolbar"}>
          <p class="spacer">{offer.note}</p>
          <Answers column={column} offer={offer} />
        </div>
      ))}
      {doubts.length > SHOWN && (
        <p class="hint">{`The cards mark ${counted(doubts.length - SHOWN, "more such note")}.`}</p>
      )}
    </>
  );
}

/** The two ways to settle a doubt. @param {{ column: ColumnReport, offer: Offer }} props */
export function Answers({ column, offer: { remedy, marks = [] } }) {
  const { source, name } = column.recipe;
  if (remedy === "computed") {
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
