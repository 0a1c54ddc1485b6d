/** @import { LucideIcon } from "lucide-preact" */
import { Play, Redo2, Save, Undo2 } from "lucide-preact";
import { blueprintSettled } from "../state/blueprint.js";
import { isOpen, redo, redoLabel, undo, undoLabel } from "../state/history.js";
import { editsSettled } from "../state/knowledge.js";
import { dismiss } from "../state/notices.js";
import { allEditsSettled } from "../state/pendingEdits.js";
import { learn } from "../state/relearning.js";
import { saveProject } from "./project.js";

/**
 * Something that a button and a shortcut both do.
 * @typedef {object} Action
 * @property {string} label
 * @property {LucideIcon} icon
 * @property {string[]} keys each with Ctrl or ⌘, the first for the tooltip
 * @property {() => unknown} run
 * @property {() => string | undefined} describe what it would do now, or nothing if it cannot
 */

const structureSettled = () => Promise.all([editsSettled(), blueprintSettled()]);

/** @satisfies {Record<string, Action>} */
export const actions = {
  undo: {
    label: "Undo",
    icon: Undo2,
    keys: ["Z"],
    run: () => structureSettled().then(undo),
    describe: () => undoLabel.value && `Undo ${undoLabel.value}`,
  },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: ["Shift+Z", "Y"],
    run: () => structureSettled().then(redo),
    describe: () => redoLabel.value && `Redo ${redoLabel.value}`,
  },
  learn: {
    label: "Learn",
    icon: Play,
    keys: ["ENTER"],
    run: () => editsSettled().then(learn),
    describe: () => "Find the network",
  },
  save: {
    label: "Save project",
    icon: Save,
    keys: ["S"],
    run: () => allEditsSettled().then(saveProject),
    describe: () => (isOpen.value ? "Save the table, beliefs and settings as one file" : undefined),
  },
};

/** @param {KeyboardEvent} event */
export function runShortcut(event) {
  if (event.key === "Escape") dismiss();
  if (!(event.ctrlKey || event.metaKey)) return;
  const pressed = (event.shiftKey ? "Shift+" : "") + event.key.toUpperCase();
  const action = Object.values(actions).find(({ keys }) => keys.includes(pressed));
  if (!action) return;
  const field = event.target;
  if (field instanceof HTMLInputElement && field.type === "text" && field.value !== field.defaultValue) {
    if (action !== actions.save) return;
    field.blur(); // what was typed belongs in the file
  }
  event.preventDefault();
  action.run();
}
