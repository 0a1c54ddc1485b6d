// What the small charts have in common.

export const GRID = { ticks: 4, stroke: "var(--line)", strokeOpacity: 1 };

/** @param {number} value */
export const tickText = (value) =>
  value
    .toLocaleString("en", { notation: Math.abs(value) < 1e4 ? "standard" : "compact", maximumSignificantDigits: 5 })
    .replace("-", "−");
