import { inform } from "../state/notices.js";
import { openFiles, PASTED } from "./open.js";

/** Opens cells copied from a spreadsheet, unless they are pasted into a text field. */
export function listenForPaste() {
  addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.matches(":read-write")) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.trim().includes("\n")) openFiles([new File([text], PASTED)]);
    else if (text) inform("To paste a table, copy several rows of cells, with the column names on top.");
  });
}
