import { Check, CircleAlert, Save, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { actions } from "../commands/actions.js";
import { needsFile, status, storageProblem } from "../commands/autosave.js";
import { isListShown, unreadable } from "../commands/stored.js";
import { downloadFile } from "../files/download.js";
import { Button, IconButton } from "../widgets/buttons.jsx";

const STATUS_LABELS = { saved: "Saved in this browser", saving: "Saving…", unsaved: "Not saved in this browser" };

const isReminding = () => needsFile.value && status.value !== "unsaved";

export function SaveStatus() {
  const state = status.value;
  if (!state) return null;
  return (
    <p
      class={`save-status ${state === "unsaved" ? "warn" : ""} ${isReminding() ? "visually-hidden" : ""}`}
      title="To keep or share the work, use File › Save project"
    >
      {state === "saved" && <Check size={13} aria-hidden="true" />}
      {state === "unsaved" && <CircleAlert size={13} aria-hidden="true" />}
      {STATUS_LABELS[state]}
    </p>
  );
}

/** Takes the place of the status, and interrupts nothing, until the work is saved as a file. */
export function FileReminder() {
  if (!isReminding()) return null;
  return (
    <Button
      look="quiet"
      icon={Save}
      title="Your latest work is only in this browser, which may clear its storage. Save the project as a file (Ctrl+S)"
      onClick={actions.save.run}
    >
      Only here: save a file
    </Button>
  );
}

export function SaveWarning() {
  const [dismissed, setDismissed] = useState("");
  const [problem, damaged] = [storageProblem.value, unreadable.value];
  if (damaged) {
    return (
      <Warning
        text={`The stored copy of ${damaged.title} cannot be read. It is kept, and nothing is saved over it. ${damaged.reason}`}
        ways={[{ label: "Download it", run: () => downloadFile(damaged.file) }]}
        onHide={() => (unreadable.value = undefined)}
      />
    );
  }
  if (!problem || problem.kind === dismissed) return null;
  const onHide = () => setDismissed(problem.kind);
  return problem.kind === "full" ? (
    <Warning
      text="This browser's storage is full, so your changes are not being saved."
      ways={[actions.save, { label: "Make room…", run: () => (isListShown.value = true) }]}
      onHide={onHide}
    />
  ) : (
    <Warning
      text={`Your changes are not being saved in this browser. ${problem.reason}`}
      ways={[actions.save]}
      onHide={onHide}
    />
  );
}

/** @param {{ text: string, ways: { label: string, run: () => unknown }[], onHide: () => unknown }} props */
function Warning({ text, ways, onHide }) {
  return (
    <div class="save-warning callout warn toolbar" role="alert">
      <p>{text}</p>
      {ways.map(({ label, run }) => (
        <Button key={label} onClick={() => run()}>
          {label}
        </Button>
      ))}
      <IconButton icon={X} label="Hide the warning" onClick={onHide} />
    </div>
  );
}
