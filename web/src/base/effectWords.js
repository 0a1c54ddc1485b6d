/** @import { EffectQuestion, EffectSummary, Interval } from "../engine/protocol" */
import { decimal, equation, percent } from "./words.js";

/** The interval of an effect, unless it could not be identified. @type {(effect: Partial<Interval>) => Interval | undefined} */
export const intervalOf = ({ estimate, low, high }) =>
  estimate === undefined || low === undefined || high === undefined ? undefined : { estimate, low, high };

/** Probabilities are shown in points. @param {Pick<EffectSummary, "measure">} effect */
export const scaleOf = ({ measure }) => (measure === "probability" ? 100 : 1);

/** The estimate and its range, to two figures of the largest. @type {(interval: Interval, scale: number) => [string, string]} */
export function figuresOf({ estimate, low, high }, scale) {
  const size = scale * Math.max(Math.abs(low), Math.abs(high)) || 1;
  const digits = Math.min(Math.max(0, 1 - Math.floor(Math.log10(size))), scale > 1 ? 1 : 20);
  const signed = (/** @type {number} */ value) => decimal(scale * value, digits).replace(/^(?=\d)(?=.*[1-9])/, "+");
  return [signed(estimate), `${signed(low)} to ${signed(high)}`];
}

/** What the axis of an effect measures. @param {EffectSummary} effect */
export const changeIn = ({ measure, outcome, state = "" }) =>
  measure === "mean" ? `Change in mean ${outcome}` : `Change in the chance of ${equation(outcome, state)} (points)`;

/** @param {Partial<EffectQuestion>} question */
export const contrastOf = ({ from, to }) => (from && to ? `from ${from} to ${to}` : "");

/** @param {EffectSummary} effect */
export const levelOf = ({ level }) => `${percent(level)} interval`;
