/** @import { Layout, Preview } from "../../engine/protocol" */
/** @import { LayoutQuestion, SheetQuestion } from "../../state/dataQuestions.js" */
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../base/words.js";
import { call } from "../../engine/client.js";
import { question } from "../../state/dataQuestions.js";
import { report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { EncodingField, LayoutFields } from "./LayoutFields.jsx";
import "./dialog.css";

/** Asks which sheet to read, or how the text is laid out. */
export function ReadingDialog() {
  const asked = question.value;
  if (!asked) return null;
  return asked.kind === "sheet" ? <SheetChoice {...asked} /> : <LayoutChoice {...asked} />;
}

/** @param {SheetQuestion} props */
function SheetChoice({ name, sheets, answer, cancel }) {
  return (
    <Dialog title={`Which sheet of ${name}?`} onClose={cancel} buttons={<Button onClick={cancel}>Cancel</Button>}>
      <ul class="rows sheets" aria-label="Sheets">
        {sheets.map((sheet) => (
          <li key={sheet.name}>
            <button type="button" onClick={() => answer(sheet.name)}>
              <span>{sheet.name}</span>
              {sheet.rows && <small>{counted(sheet.rows, "row")}</small>}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** @param {LayoutQuestion} props */
function LayoutChoice({ data, problem, answer, cancel }) {
  const [layout, setLayout] = useState(/** @type {Layout} */ (data.recipe ?? {}));
  const [preview, setPreview] = useState(/** @type {Preview | undefined} */ (undefined));
  useEffect(() => {
    const stale = new AbortController();
    call("preview", { ...data, recipe: layout }, { signal: stale.signal }).then(
      (shown) => stale.signal.aborted || setPreview(shown),
      report,
    );
    return () => stale.abort();
  }, [layout.encoding]);
  const Fields = preview?.encodingOnly ? EncodingField : LayoutFields;
  const buttons = (
    <>
      <Button onClick={cancel}>Cancel</Button>
      <Button look="primary" disabled={!preview?.valid} onClick={() => answer(layout)}>
        Open
      </Button>
    </>
  );
  return (
    <Dialog title={`How is ${data.file.name} written?`} onClose={cancel} buttons={buttons}>
      <p>{problem}</p>
      <Fields layout={layout} onChange={(_, changes) => setLayout({ ...layout, ...changes })} />
      <pre class="file-start">{preview?.lines.join("\n")}</pre>
      <div class={preview?.valid === false ? "callout warn" : "callout"} aria-live="polite">
        {preview?.valid === false
          ? "Some characters are not valid in this encoding. Try another."
          : "Check that the names above read correctly."}
      </div>
    </Dialog>
  );
}
