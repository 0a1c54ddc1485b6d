import { BookOpen, FolderOpen, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { eraseStored } from "../files/autosave.js";
import { EXAMPLES, openExample, openFiles } from "../files/open.js";
import { EXTENSION } from "../files/project.js";
import { actions } from "../state/actions.js";
import { Button } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import { Menu } from "../widgets/Menu.jsx";

export function FileMenu() {
  const [isErasing, setErasing] = useState(false);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { save } = actions;
  const groups = [
    [
      { ...save, shortcut: `Ctrl+${save.keys[0]}`, disabled: !save.describe() },
      { label: "Open project…", icon: FolderOpen, run: () => picker.current?.click() },
    ],
    EXAMPLES.map(({ name, label }) => ({ label: `Example · ${label}`, icon: BookOpen, run: () => openExample(name) })),
    [{ label: "Erase what this browser has stored…", icon: Trash2, run: () => setErasing(true) }],
  ];
  return (
    <>
      <Menu label="File" groups={groups} />
      <input
        ref={picker}
        type="file"
        accept={EXTENSION}
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) openFiles([...input.files]);
          input.value = "";
        }}
      />
      {isErasing && <EraseDialog onClose={() => setErasing(false)} />}
    </>
  );
}

/** Asks first, as undo cannot bring the store back. @param {{ onClose: () => void }} props */
function EraseDialog({ onClose }) {
  function erase() {
    eraseStored();
    onClose();
  }
  return (
    <Dialog
      title="Erase what this browser has stored?"
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" onClick={erase}>
            Erase
          </Button>
        </>
      }
    >
      <p>
        This browser keeps a copy of your table and beliefs, to bring them back after a reload. Erasing it leaves your
        files alone, and the open work stays until you close this tab.
      </p>
    </Dialog>
  );
}
