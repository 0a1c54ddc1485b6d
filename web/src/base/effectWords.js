/** @import { EffectQuestion, EffectSummary, Interval } from "../engine/protocol" */
import { decimal, equation, percent } from "./words.js";

const MOST_DECIMALS = 12;

/** The interval of an effect, unless it could not be identified. @type {(effect: Partial<Interval>) => Interval | undefined} */
export const intervalOf = ({ estimate, low, high }) =>
  estimate === undefined || low === undefined || high === undefined ? undefined : { estimate, low, high };

/** Probabilities are shown in points. @param {Pick<EffectSummary, "measure">} effect */
export const scaleOf = ({ measure }) => (measure === "probability" ? 100 : 1);

/**
 * Writes a value with the decimals that give the first uncertain interval of `among` a width of two figures, as the
 * engine's sentences do.
 * @type {(among: (Interval | undefined)[], scale: number) => (value: number) => string}
 */
export function valueWriter(among, scale) {
  const width = among.map((it) => (it ? scale * (it.high - it.low) : 0)).find((width) => width > 0);
  const digits = width ? Math.min(1 - Math.floor(Math.log10(width)), MOST_DECIMALS) : 0;
  const step = 10 ** -digits;
  const rounded = (/** @type {number} */ value) =>
    digits < 0 && scale === 1 ? step * Math.round(value / step) : value;
  return (value) => decimal(rounded(scale * value), Math.max(0, digits));
}

/**
 * Writes an estimate and its range in the same way, with their signs. One whose ends would then read alike has its own decimals.
 * @type {(among: (Interval | undefined)[], scale: number) => (interval: Interval) => [string, string]}
 */
export function figureWriter(among, scale) {
  const common = valueWriter(among, scale);
  return ({ estimate, low, high }) => {
    const write = low < high && common(low) === common(high) ? valueWriter([{ estimate, low, high }], scale) : common;
    const signed = (/** @type {number} */ value) => write(value).replace(/^(?=\d)(?=.*[1-9])/, "+");
    return [signed(estimate), write(low) === write(high) ? "" : `${signed(low)} to ${signed(high)}`];
  };
}

/** Writes a ratio and its ends to three figures, or to as many more as tell the ends apart. @param {Interval} ratio */
export function ratioWriter({ low, high }) {
  for (let digits = 3; ; digits++) {
    const { format } = new Intl.NumberFormat("en", {
      minimumSignificantDigits: digits,
      maximumSignificantDigits: digits,
    });
    if (low === high || format(low) !== format(high) || digits === MOST_DECIMALS) return format;
  }
}

/** What the axis of an effect measures. @param {EffectSummary} effect */
export const changeIn = ({ measure, outcome, state = "" }) =>
  measure === "mean" ? `Change in mean ${outcome}` : `Change in the chance of ${equation(outcome, state)} (points)`;

/** @param {Partial<EffectQuestion>} question */
export const contrastOf = ({ from, to }) => (from && to ? `from ${from} to ${to}` : "");

/** @param {EffectSummary} effect */
export const levelOf = ({ level }) => `${percent(level)} interval`;

/** The warning that the outcome may be a time cut short, which goes above any number. @param {EffectSummary} effect */
export const censoringOf = ({ cautions }) => cautions.find(({ kind }) => kind === "censoring")?.text;

/** Whether it matters which of the variables of unknown place came before the cause. @param {EffectSummary} effect */
export const turnsOnOrder = ({ cautions }) => cautions.some(({ kind }) => kind === "direction");
