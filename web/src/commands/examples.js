import { computed } from "@preact/signals";
import { call, fileBlob } from "../engine/client.js";
import { expertsOf } from "../project/experts.js";
import { isJustOpened, project } from "../state/history.js";
import { opening } from "../state/opening.js";
import { openTable } from "./table.js";

export const EXAMPLES = [
  { name: "asia", label: "Asia: a chest clinic" },
  { name: "field", label: "Maize plots (made up)" },
  { name: "beans", label: "Bean plots by the week (made up)" },
  { name: "heart", label: "Heart health (made up)" },
];

/** @type {WeakSet<Blob>} */
const exampleTables = new WeakSet();

export const isUntouchedExample = computed(
  () => isJustOpened.value && exampleTables.has(fileBlob(project.value.data.file)),
);

/**
 * Resolves to true if it opened.
 * @param {string} name
 * @param {Pick<Partial<import("../project/project.js").Project>, "positions">} [placing]
 */
export const openExample = (name, placing) =>
  opening.run(async (options) => {
    const { csv, ...parts } = await call("example", { name }, options);
    const table = new File([csv], `${name}.csv`);
    exampleTables.add(table);
    await openTable(table, options, { ...parts, ...placing, experts: expertsOf(parts.knowledge) });
    return true;
  });
