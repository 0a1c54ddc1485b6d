import { project } from "../../state/history.js";

/** What the table's file says of a variable, such as a survey's question or a unit. @param {{ name: string }} props */
export function ColumnDescription({ name }) {
  const found = project.value.table.described?.find((variable) => variable.name === name);
  return found ? <p class="hint column-description">{found.description}</p> : null;
}
