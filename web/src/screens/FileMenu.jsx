import {
  BookOpen,
  FilePlus,
  FileText,
  FolderOpen,
  History,
  Info,
  List,
  MessageCircleQuestion,
  Pencil,
  PenLine,
  Share,
  Trash2,
} from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { moment } from "../base/words.js";
import { actions } from "../commands/actions.js";
import { entries, openEntry } from "../commands/autosave.js";
import { newNetwork } from "../commands/blueprint.js";
import { EXAMPLES, openExample } from "../commands/examples.js";
import { pendingNetwork } from "../commands/network.js";
import { openFiles } from "../commands/open.js";
import { eraseStored, isListShown, removed, reopen } from "../commands/stored.js";
import { hasTable, isOpen } from "../state/history.js";
import { Button } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import { Menu } from "../widgets/Menu.jsx";
import { About } from "./About.jsx";
import { ExportDialog } from "./files/ExportDialog.jsx";
import { NetworkDialog } from "./files/NetworkDialog.jsx";
import { QuestionnaireDialog } from "./files/QuestionnaireDialog.jsx";
import { RenameDialog } from "./RenameDialog.jsx";
import { HeadingDialog } from "./report/HeadingDialog.jsx";
import { saveReport } from "./report/save.jsx";
import { StoredProjects } from "./StoredProjects.jsx";

const RECENT_COUNT = 4;

export function FileMenu() {
  const [isErasing, setErasing] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const [isTitling, setTitling] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [isRenaming, setRenaming] = useState(false);
  const [isAboutOpen, setAboutOpen] = useState(false);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { save } = actions;
  const groups = [
    [
      { ...save, aside: `Ctrl+${save.keys[0]}`, disabled: !save.describe() },
      { label: "Open project…", icon: FolderOpen, run: () => picker.current?.click() },
      { label: "Rename project…", icon: Pencil, disabled: !isOpen.value, run: () => setRenaming(true) },
    ],
    ...(entries.value.length + removed.value.length > 0 ? [recentItems()] : []),
    [
      { label: "New network", icon: FilePlus, run: newNetwork },
      { label: "Open network…", icon: FolderOpen, run: () => picker.current?.click() },
      { label: "Export network…", icon: Share, disabled: !isOpen.value, run: () => setExporting(true) },
      { label: "Report", icon: FileText, disabled: !hasTable.value, run: saveReport },
      { label: "Title and author…", icon: PenLine, disabled: !hasTable.value, run: () => setTitling(true) },
      { label: "Questionnaire…", icon: MessageCircleQuestion, disabled: !hasTable.value, run: () => setAsking(true) },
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
      <input ref={picker} type="file" hidden onChange={openPicked} />
      {pendingNetwork.value && <NetworkDialog key={pendingNetwork.value.file.id} opened={pendingNetwork.value} />}
      {isExporting && <ExportDialog onClose={() => setExporting(false)} />}
      {isTitling && <HeadingDialog onClose={() => setTitling(false)} />}
      {isAsking && <QuestionnaireDialog onClose={() => setAsking(false)} />}
      {isRenaming && <RenameDialog onClose={() => setRenaming(false)} />}
      {isAboutOpen && <About onClose={() => setAboutOpen(false)} />}
      {isListShown.value && <StoredProjects onClose={() => (isListShown.value = false)} />}
      {isErasing && <EraseDialog onClose={() => setErasing(false)} />}
    </>
  );
}

const recentItems = () => [
  ...entries.value
    .filter((entry) => entry !== openEntry.value)
    .slice(0, RECENT_COUNT)
    .map((entry) => ({
      key: entry.id,
      label: entry.title,
      aside: moment(entry.time),
      icon: History,
      run: () => reopen(entry),
    })),
  { label: "Projects in this browser…", icon: List, run: () => (isListShown.value = true) },
];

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
        This browser keeps a copy of each project, with its table and beliefs. Erasing them all leaves your files alone,
        and the open work stays until you close this tab.
      </p>
    </Dialog>
  );
}
