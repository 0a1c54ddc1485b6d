import { computed } from "@preact/signals";
import { FolderOpen, X } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted, unitOf } from "../base/words.js";
import { actions } from "../commands/actions.js";
import { openFiles } from "../commands/open.js";
import { rolesInBrief } from "../project/roles.js";
import { isUnfinished } from "../state/blueprint.js";
import { question } from "../state/dataQuestions.js";
import { hasTable, isOpen, project } from "../state/history.js";
import { dismiss, notice } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { tab, tabs } from "../state/tabs.js";
import { Button, FileButton, IconButton } from "../widgets/buttons.jsx";
import { ProgressBar } from "../widgets/panels.jsx";
import { TabPanel, Tabs } from "../widgets/Tabs.jsx";
import { BuildScreen } from "./build/BuildScreen.jsx";
import { Unfinished } from "./build/Unfinished.jsx";
import { DataScreen } from "./data/DataScreen.jsx";
import { ReadingDialog } from "./data/ReadingDialog.jsx";
import { EffectsScreen } from "./effects/EffectsScreen.jsx";
import { FileMenu } from "./FileMenu.jsx";
import { LabScreen } from "./lab/LabScreen.jsx";
import { LessonCoach } from "./lab/lessons/LessonCoach.jsx";
import { NetworkScreen } from "./network/NetworkScreen.jsx";
import { answering } from "./report/save.jsx";
import { FileReminder, SaveStatus, SaveWarning } from "./saving.jsx";
import { NoTable } from "./shared/NoTable.jsx";
import { WhatIfScreen } from "./whatif/WhatIfScreen.jsx";
import "./shared/workspace.css";
import "./app.css";

const SCREENS = {
  data: DataScreen,
  network: NetworkScreen,
  whatif: WhatIfScreen,
  effects: EffectsScreen,
  lab: LabScreen,
};

const screens = computed(() => {
  if (!project.value.blueprint) return SCREENS;
  const whatif = isUnfinished.value ? Unfinished : WhatIfScreen;
  return { ...SCREENS, data: NoTable, network: BuildScreen, whatif, effects: NoTable };
});

export function App() {
  const Screen = screens.value[tab.value];
  return (
    <>
      <TopBar />
      <SaveWarning />
      <LessonCoach />
      <main class="screen">
        <TabPanel name={tab.value}>{isOpen.value && <Screen />}</TabPanel>
      </main>
      <ReadingDialog />
      <Messages />
      <DropZone />
    </>
  );
}

function TopBar() {
  const { title, table } = project.value;
  return (
    <header class="top-bar">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 6l6 12 6-12" />
          <circle cx="6" cy="6" r="3.5" />
          <circle cx="18" cy="6" r="3.5" />
          <circle cx="12" cy="18" r="3.5" />
        </svg>
        Credence
      </h1>
      <Tabs label="Views" choices={tabs} value={tab.value} onChange={(name) => (tab.value = name)} />
      <p class="project-title">
        <strong>{title}</strong>
        {isOpen.value &&
          [
            ...rolesInBrief(table),
            hasTable.value ? counted(table.rows, unitOf(table)) : "By hand",
            counted(table.variables.length, "variable"),
          ].join(" · ")}
      </p>
      <SaveStatus />
      <FileReminder />
      {[actions.undo, actions.redo].map(({ label, icon, keys, run, describe }) => (
        <IconButton
          key={label}
          icon={icon}
          label={label}
          title={`${describe() ?? label} (Ctrl+${keys[0]})`}
          disabled={!describe()}
          onClick={run}
        />
      ))}
      <FileMenu />
      <FileButton icon={FolderOpen} label="Open data" onFiles={openFiles} />
    </header>
  );
}

function Messages() {
  const shown = notice.value;
  const progress = !question.value && opening.progress.value; // reading waits for the answer
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!shown || !box.current) return;
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ contentRect }]) =>
      style.setProperty("--notice-room", `calc(${contentRect.height}px + 2 * var(--notice-margin))`),
    );
    observer.observe(box.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--notice-room");
    };
  }, [shown]);
  return (
    <div class="messages" aria-live="polite" ref={box}>
      {progress && <ProgressBar progress={progress} onStop={() => opening.cancel()} />}
      {answering.progress.value && (
        <ProgressBar progress={answering.progress.value} onStop={() => answering.cancel()} />
      )}
      {shown && (
        <div class={`notice floating ${shown.kind}`} role={shown.kind === "error" ? "alert" : "status"}>
          <p>{shown.text}</p>
          {shown.action && <Button onClick={shown.action.run}>{shown.action.label}</Button>}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** Takes files dropped anywhere on the page. */
function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    /** @type {(type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => void} */
    const onFiles = (type, handle) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event);
        },
        listeners,
      );
    onFiles("dragover", () => setOver(true));
    onFiles("dragleave", (event) => setOver(event.relatedTarget !== null));
    onFiles("drop", (event) => {
      setOver(false);
      openFiles([...(event.dataTransfer?.files ?? [])]);
    });
    return () => listeners.abort();
  }, []);
  return (
    isOver && (
      <div class="drop-zone">
        <strong>Drop to open</strong>
        Your files never leave this machine.
      </div>
    )
  );
}
