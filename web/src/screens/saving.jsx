/** @import { StorageProblem } from "../commands/autosave.js" */
import { Check, CircleAlert, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { actions } from "../commands/actions.js";
import { openStored, overwriteStored, status, storageProblem } from "../commands/autosave.js";
import { downloadFile } from "../files/download.js";
import { Button, IconButton } from "../widgets/buttons.jsx";

const STATUS_LABELS = { saved: "Saved in this browser", saving: "Saving…", unsaved: "Not saved in this browser" };

export function SaveStatus() {
  const state = status.value;
  if (!state) return null;
  return (
    <p
      class={`save-status ${state === "unsaved" ? "warn" : ""}`}
      title="To keep or share the work, use File › Save project"
    >
      {state === "saved" && <Check size={13} aria-hidden="true" />}
      {state === "unsaved" && <CircleAlert size={13} aria-hidden="true" />}
      {STATUS_LABELS[state]}
    </p>
  );
}

/** @type {(it: StorageProblem) => { text: string, ways: { label: string, run: () => unknown }[] }} */
function advice(it) {
  switch (it.kind) {
    case "full":
      return { text: "This browser's storage is full, so your changes are not being saved.", ways: [actions.save] };
    case "failed":
      return { text: `Your changes are not being saved in this browser. ${it.reason}`, ways: [actions.save] };
    case "conflict":
      return {
        text: "Another tab has stored other work in this browser, so your changes here are not being saved.",
        ways: [
          actions.save,
          { label: "Open the other work", run: openStored },
          { label: "Keep this work instead", run: overwriteStored },
        ],
      };
    case "unreadable":
      return {
        text: `The work stored in this browser cannot be read. It is kept, and nothing is saved over it. ${it.reason}`,
        ways: [
          { label: "Download it", run: () => downloadFile(it.file) },
          { label: "Keep this work instead", run: overwriteStored },
        ],
      };
  }
}

/** A warning that asks for a decision stays until it has one. */
export function SaveWarning() {
  const [dismissed, setDismissed] = useState("");
  const it = storageProblem.value;
  if (!it || it.kind === dismissed) return null;
  const { text, ways } = advice(it);
  return (
    <div class="save-warning callout warn toolbar" role="alert">
      <p>{text}</p>
      {ways.map(({ label, run }) => (
        <Button key={label} onClick={() => run()}>
          {label}
        </Button>
      ))}
      {ways.length === 1 && <IconButton icon={X} label="Hide the warning" onClick={() => setDismissed(it.kind)} />}
    </div>
  );
}
