/** @import { LucideIcon } from "lucide-preact" */
import { Play, Redo2, Undo2 } from "lucide-preact";
import { redo, redoLabel, undo, undoLabel } from "./history.js";
import { editsSettled } from "./knowledge.js";
import { learn } from "./learning.js";
import { dismiss } from "./notices.js";

/**
 * Something that a button and a shortcut both do.
 * @typedef {object} Action
 * @property {string} label
 * @property {LucideIcon} icon
 * @property {string[]} keys each with Ctrl or ⌘, the first for the tooltip
 * @property {() => unknown} run
 * @property {() => string | undefined} describe what it would do now, or nothing if it cannot
 */

/** @satisfies {Record<string, Action>} */
export const actions = {
  undo: {
    label: "Undo",
    icon: Undo2,
    keys: ["Z"],
    run: () => editsSettled().then(undo),
    describe: () => undoLabel.value && `Undo ${undoLabel.value}`,
  },
  redo: {
    label: "Redo",
    icon: Redo2,
    keys: ["Shift+Z", "Y"],
    run: () => editsSettled().then(redo),
    describe: () => redoLabel.value && `Redo ${redoLabel.value}`,
  },
  learn: {
    label: "Learn",
    icon: Play,
    keys: ["ENTER"],
    run: () => editsSettled().then(learn),
    describe: () => "Find the network",
  },
};

/** @param {KeyboardEvent} event */
export function runShortcut(event) {
  if (event.key === "Escape") dismiss();
  const isTyping = event.target instanceof HTMLInputElement && event.target.value !== event.target.defaultValue;
  if (!(event.ctrlKey || event.metaKey) || (isTyping && event.target.type === "text")) return;
  const pressed = (event.shiftKey ? "Shift+" : "") + event.key.toUpperCase();
  const action = Object.values(actions).find(({ keys }) => keys.includes(pressed));
  if (!action) return;
  event.preventDefault();
  action.run();
}
