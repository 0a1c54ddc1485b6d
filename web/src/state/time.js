import { computed } from "@preact/signals";
import { project } from "./history.js";

/** How many steps back a cause may lie: none, unless the table has time. */
export const lags = computed(() => (project.value.table.roles?.time && project.value.table.roles.lags) || 0);

/** What one step of the table's time is called, such as "week". */
export const stepUnit = computed(() => project.value.table.roles?.unit || "step");
