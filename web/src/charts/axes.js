// What the small charts have in common.
import { textWidth } from "../layout/cards.js";

export const GRID = { ticks: 4, stroke: "var(--line)", strokeOpacity: 1 };

/** @param {number} value */
export const tickText = (value) =>
  value
    .toLocaleString("en", { notation: Math.abs(value) < 1e4 ? "standard" : "compact", maximumSignificantDigits: 5 })
    .replace("-", "−");

/**
 * Labels the ticks of an axis this long. Where many labels would touch, every other one is left out.
 * @type {(span: number, fontSize: number) => (tick: number, i: number, all?: number[]) => string}
 */
export const spacedTickText =
  (span, fontSize) =>
  (tick, i, all = []) => {
    const fit = all.every((it) => textWidth(tickText(it), fontSize) + 4 < span / (all.length - 1));
    return fit || all.length <= 3 || (i - all.indexOf(0)) % 2 === 0 ? tickText(tick) : "";
  };
