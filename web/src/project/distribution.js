/**
 * The probabilities of from → to, to → from and no link.
 * @typedef {{ forward: number, reverse: number, none: number }} Distribution
 * @typedef {keyof Distribution} PairState
 */

/** @type {PairState[]} */
export const PAIR_STATES = ["forward", "reverse", "none"];

/** The states that a link can have. One with a lag has no reverse. @type {(link: { lag?: number }) => PairState[]} */
export const statesOf = ({ lag }) => (lag ? ["forward", "none"] : PAIR_STATES);

/** The distribution of a link with a lag. @type {(forward: number) => Distribution} */
export const oneWay = (forward) => ({ forward, reverse: 0, none: rounded(1 - forward) });

/** The belief that a newly drawn arrow states. */
export const LIKELY = { forward: 0.8, reverse: 0.1, none: 0.1 };

export const UNLIKELY = { forward: 0.1, reverse: 0.1, none: 0.8 };

export const EITHER_WAY = { forward: 0.45, reverse: 0.45, none: 0.1 };

/** Rules out the reverse, and keeps the chance of no link. @type {(held?: Distribution) => Distribution} */
export const onlyForward = (held) => ({
  forward: rounded(1 - (held?.none ?? 0.5)),
  reverse: 0,
  none: held?.none ?? 0.5,
});

/** @param {Distribution} p */
export const reversed = (p) => ({ forward: p.reverse, reverse: p.forward, none: p.none });

/** @type {(a: Distribution, b: Distribution) => boolean} */
export const sameDistribution = (a, b) => PAIR_STATES.every((state) => a[state] === b[state]);

/** Whether some state is ruled out, which no amount of data overturns. @param {Distribution & { lag?: number }} p */
export const isConstraint = (p) => statesOf(p).some((state) => p[state] === 0);

/** @param {number} p */
export const rounded = (p) => Number(p.toPrecision(6));

/**
 * Sets one probability; the other two share the rest as they did before, unless one is to be kept and can be.
 * @param {Distribution} p
 * @param {PairState} state
 * @param {number} value
 * @param {PairState} [kept]
 * @returns {Distribution}
 */
export function withProbability(p, state, value, kept) {
  const [a, b] = /** @type {[PairState, PairState]} */ (PAIR_STATES.filter((other) => other !== state));
  if (kept === a || kept === b) {
    const rest = Number((1 - value - p[kept]).toFixed(9));
    if (rest >= 0) return { ...p, [state]: value, [kept === a ? b : a]: Math.abs(rest) };
  }
  const share = p[a] + p[b] > 0 ? p[a] / (p[a] + p[b]) : 0.5;
  return { ...p, [state]: value, [a]: rounded((1 - value) * share), [b]: rounded((1 - value) * (1 - share)) };
}

/**
 * Rounds weights to whole percents of at least 1, so that a drag never makes a constraint by accident.
 * @param {Distribution} weights
 * @returns {Distribution}
 */
export function inWholePercents(weights) {
  const total = PAIR_STATES.reduce((sum, state) => sum + Math.max(0, weights[state]), 0);
  const percents = PAIR_STATES.map((state) => Math.max(1, Math.round((100 * weights[state]) / total)));
  const largest = percents.indexOf(Math.max(...percents));
  const excess = percents.reduce((sum, percent) => sum + percent) - 100;
  const [forward = 0, reverse = 0, none = 0] = percents.map((n, i) => (i === largest ? n - excess : n) / 100);
  return { forward, reverse, none };
}
