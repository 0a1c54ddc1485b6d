import { computed } from "@preact/signals";
import { positions } from "../../state/arrangement.js";
import { names } from "../../state/view.js";

/** The project's variables and tiers, as a canvas takes them. */
export const nodes = computed(() => names.value.map((name) => ({ name, x: 0, y: 0, ...positions.value.get(name) })));
export { lanes } from "../../state/arrangement.js";
