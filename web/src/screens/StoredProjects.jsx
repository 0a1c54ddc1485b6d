/** @import { Entry } from "../files/store.js" */
import { Trash2, Undo2 } from "lucide-preact";
import { counted, fileSize, moment } from "../base/words.js";
import { entries, openEntry } from "../commands/autosave.js";
import { removed, removeStored, reopen, restoreStored } from "../commands/stored.js";
import { Button, IconButton } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import "./storedProjects.css";

/** A removed project keeps its row, with the way back. @param {{ onClose: () => void }} props */
export function StoredProjects({ onClose }) {
  const stored = entries.value.map((entry) => ({ entry, restore: undefined }));
  const gone = removed.value
    .filter(({ entry }) => entries.value.every(({ id }) => id !== entry.id))
    .map((removal) => ({ entry: removal.entry, restore: () => restoreStored(removal) }));
  const rows = [...stored, ...gone].sort((a, b) => b.entry.time - a.entry.time);
  return (
    <Dialog title="Projects in this browser" onClose={onClose} buttons={<Button onClick={onClose}>Close</Button>}>
      <ul class="stored-projects">
        {rows.map((row) => (
          <Row key={row.entry.id} {...row} onOpen={onClose} />
        ))}
      </ul>
      {rows.length === 0 && <p>None is stored.</p>}
      <p class="hint">A browser may clear its storage. To keep a project, save it as a file.</p>
    </Dialog>
  );
}

/** @param {{ entry: Entry, restore?: () => unknown, onOpen: () => void }} props */
function Row({ entry, restore, onOpen }) {
  const { title, time, beliefs, bytes } = entry;
  const facts = [entry === openEntry.value ? "Open now" : moment(time), counted(beliefs, "belief"), fileSize(bytes)];
  function open() {
    onOpen();
    reopen(entry);
  }
  return (
    <li>
      <button type="button" class="stored-project" title={title} disabled={Boolean(restore)} onClick={open}>
        <strong dir="auto">{title}</strong>
        <small>
          {restore ? "Removed. You can bring it back until this tab closes or reloads." : facts.join(" · ")}
        </small>
      </button>
      <IconButton
        icon={restore ? Undo2 : Trash2}
        label={`${restore ? "Bring back" : "Remove"} ${title}`}
        onClick={restore ?? (() => removeStored(entry))}
      />
    </li>
  );
}
