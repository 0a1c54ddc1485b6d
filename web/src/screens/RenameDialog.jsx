import { useRef } from "preact/hooks";
import { renameProject } from "../commands/project.js";
import { project } from "../state/history.js";
import { Button } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";

/** @param {{ onClose: () => void }} props */
export function RenameDialog({ onClose }) {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function rename(event) {
    event.preventDefault();
    renameProject(String(new FormData(event.currentTarget).get("title")));
    onClose();
  }
  return (
    <Dialog
      title="Rename the project"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" onClick={() => form.current?.requestSubmit()}>
            Rename
          </Button>
        </>
      }
    >
      <form ref={form} class="stack" onSubmit={rename}>
        <input
          type="text"
          name="title"
          aria-label="Name of the project"
          dir="auto"
          required
          pattern=".*\S.*"
          defaultValue={project.value.title}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </form>
      <p class="hint">It names saved files too, and heads a report that has no title of its own.</p>
    </Dialog>
  );
}
