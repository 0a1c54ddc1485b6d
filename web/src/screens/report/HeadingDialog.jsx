import { commit, project } from "../../state/history.js";
import { Button } from "../../widgets/buttons.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { Field, TextInput } from "../../widgets/fields.jsx";
import { defaultTitle } from "./Report.jsx";
import { saveReport } from "./save.jsx";
import "./heading.css";

/** @type {(field: "title" | "author") => (text: string) => void} */
const setting = (field) => (text) =>
  commit(`changing the report’s ${field}`, { report: { ...project.value.report, [field]: text.trim() || undefined } });

/** Sets the title and author of the report. @param {{ onClose: () => void }} props */
export function HeadingDialog({ onClose }) {
  const { title = "", author = "" } = project.value.report ?? {};
  function save() {
    onClose();
    saveReport();
  }
  return (
    <Dialog
      title="The report’s title and author"
      wide
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Close</Button>
          <Button look="primary" onClick={save}>
            Save the report
          </Button>
        </>
      }
    >
      <div class="report-heading">
        <Field label="Title">
          <TextInput value={title} placeholder={defaultTitle(project.value)} onCommit={setting("title")} />
        </Field>
        <Field label="Author">
          <TextInput value={author} placeholder="Names and affiliations" onCommit={setting("author")} />
        </Field>
      </div>
      <small>Both are kept with the project.</small>
    </Dialog>
  );
}
