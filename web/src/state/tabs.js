import { signal } from "@preact/signals";

/** @typedef {"data" | "network" | "whatif" | "effects" | "lab"} Tab */

/** In the order of the top bar. @type {{ name: Tab, label: string }[]} */
export const tabs = [
  { name: "data", label: "Data" },
  { name: "network", label: "Network" },
  { name: "whatif", label: "What if" },
  { name: "effects", label: "Effects" },
  { name: "lab", label: "Lab" },
];

export const tab = signal(/** @type {Tab} */ ("network"));
