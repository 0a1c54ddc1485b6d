import { BookOpen, FileText, FolderOpen, Info, Share, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { actions } from "../commands/actions.js";
import { eraseStored } from "../commands/autosave.js";
import { EXAMPLES, openExample } from "../commands/examples.js";
import { pendingNetwork } from "../commands/network.js";
import { openFiles } from "../commands/open.js";
import { EXTENSION } from "../files/project.js";
import { isOpen } from "../state/history.js";
import { Button } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import { Menu } from "../widgets/Menu.jsx";
import { About } from "./About.jsx";
import { ExportDialog } from "./files/ExportDialog.jsx";
import { NetworkDialog } from "./files/NetworkDialog.jsx";
import { saveReport } from "./report/save.jsx";

export function FileMenu() {
  const [isErasing, setErasing] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const [isAboutOpen, setAboutOpen] = useState(false);
  const networkPicker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { save } = actions;
  const groups = [
    [
      { ...save, shortcut: `Ctrl+${save.keys[0]}`, disabled: !save.describe() },
      { label: "Open project…", icon: FolderOpen, run: () => picker.current?.click() },
    ],
    [
      { label: "Open network…", icon: FolderOpen, run: () => networkPicker.current?.click() },
      { label: "Export network…", icon: Share, disabled: !isOpen.value, run: () => setExporting(true) },
      { label: "Report", icon: FileText, disabled: !isOpen.value, run: saveReport },
    ],
    EXAMPLES.map(({ name, label }) => ({ label: `Example · ${label}`, icon: BookOpen, run: () => openExample(name) })),
    [
      { label: "Erase what this browser has stored…", icon: Trash2, run: () => setErasing(true) },
      { label: "About Credence", icon: Info, run: () => setAboutOpen(true) },
    ],
  ];
  return (
    <>
      <Menu label="File" groups={groups} />
      <input ref={picker} type="file" accept={EXTENSION} hidden onChange={openPicked} />
      <input ref={networkPicker} type="file" hidden onChange={openPicked} />
      {pendingNetwork.value && <NetworkDialog key={pendingNetwork.value.file.id} opened={pendingNetwork.value} />}
      {isExporting && <ExportDialog onClose={() => setExporting(false)} />}
      {isAboutOpen && <About onClose={() => setAboutOpen(false)} />}
      {isErasing && <EraseDialog onClose={() => setErasing(false)} />}
    </>
  );
}

/** @param {{ currentTarget: HTMLInputElement }} event */
function openPicked({ currentTarget: input }) {
  if (input.files?.length) openFiles([...input.files]);
  input.value = "";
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
