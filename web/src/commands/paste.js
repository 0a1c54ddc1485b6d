import { project } from "../state/history.js";
import { inform } from "../state/notices.js";
import { entries } from "./autosave.js";
import { openFiles, PASTED } from "./open.js";

/** Numbers pasted tables, so that their projects can be told apart. */
function unusedName() {
  const titles = [project.value, ...entries.value].map(({ title }) => title);
  let name = `${PASTED}.tsv`;
  for (let number = 2; titles.includes(name); number++) name = `${PASTED} ${number}.tsv`;
  return name;
}

/** Opens cells copied from a spreadsheet, unless they are pasted into a text field. */
export function listenForPaste() {
  addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.matches(":read-write")) return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.trim().includes("\n")) openFiles([new File([text], unusedName())]);
    else if (text) inform("To paste a table, copy several rows of cells, with the column names on top.");
  });
}
