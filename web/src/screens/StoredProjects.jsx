/** @import { Entry } from "../files/store.js" */
import { Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted, fileSize, moment } from "../base/words.js";
import { entries, openEntry } from "../commands/autosave.js";
import { removeStored, reopen } from "../commands/stored.js";
import { Button, IconButton } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import "./storedProjects.css";

/** @param {{ onClose: () => void }} props */
export function StoredProjects({ onClose }) {
  return (
    <Dialog title="Projects in this browser" onClose={onClose} buttons={<Button onClick={onClose}>Close</Button>}>
      <ul class="stored-projects">
        {entries.value.map((entry) => (
          <Row key={entry.id} entry={entry} onOpen={onClose} />
        ))}
      </ul>
      {entries.value.length === 0 && <p>None is stored.</p>}
      <p class="hint">A browser may clear its storage. To keep a project, save it as a file.</p>
    </Dialog>
  );
}

/** Removing asks first, as undo cannot bring a copy back. @param {{ entry: Entry, onOpen: () => void }} props */
function Row({ entry, onOpen }) {
  const [isAsking, setAsking] = useState(false);
  const { title, time, beliefs, bytes } = entry;
  const facts = [entry === openEntry.value ? "Open now" : moment(time), counted(beliefs, "belief"), fileSize(bytes)];
  function open() {
    onOpen();
    reopen(entry);
  }
  return (
    <li>
      <button type="button" class="stored-project" title={title} onClick={open}>
        <strong dir="auto">{title}</strong>
        <small>{isAsking ? "Remove this copy? That cannot be undone." : facts.join(" · ")}</small>
      </button>
      {isAsking && <Button onClick={() => removeStored(entry)}>Remove</Button>}
      <IconButton
        icon={isAsking ? X : Trash2}
        label={`${isAsking ? "Keep" : "Remove"} ${title}`}
        onClick={() => setAsking(!isAsking)}
      />
    </li>
  );
}
