/** @import { Arc, Belief, Knowledge } from "../engine/protocol" */
import { pairKey, withOnlyConfounded } from "./knowledge.js";

/**
 * A graph as it bears on some of its variables. A path through others becomes an arc, and two variables that descend
 * from another share an unmeasured cause (Verma's latent projection).
 * @type {(arcs: Arc[], names: string[]) => { arcs: Arc[], confounded: Arc[] }}
 */
export function projected(arcs, names) {
  const kept = new Set(names);
  /** @param {string} start */
  const nextKept = (start) => {
    const reached = new Set([start]);
    for (const name of reached) {
      if (name === start || !kept.has(name)) for (const { from, to } of arcs) if (from === name) reached.add(to);
    }
    return names.filter((name) => name !== start && reached.has(name));
  };
  const hidden = [...new Set(arcs.map(({ from }) => from))].filter((name) => !kept.has(name));
  return {
    arcs: names.flatMap((from) => nextKept(from).map((to) => ({ from, to }))),
    confounded: hidden.flatMap((name) => pairsAmong(nextKept(name))),
  };
}

/** @param {string[]} names */
const pairsAmong = (names) => names.flatMap((from, i) => names.slice(i + 1).map((to) => ({ from, to })));

/** The knowledge that allows these arcs and no others. @type {(arcs: Arc[], confounded: Arc[], names: string[]) => Knowledge} */
export function certainOf(arcs, confounded, names) {
  const linked = new Set(arcs.map(pairKey));
  const unlinked = pairsAmong(names).filter((pair) => !linked.has(pairKey(pair)));
  /** @type {Belief[]} */
  const beliefs = [
    ...arcs.map((arc) => ({ ...arc, forward: 1, reverse: 0, none: 0 })),
    ...unlinked.map((pair) => ({ ...pair, forward: 0, reverse: 0, none: 1 })),
  ];
  return withOnlyConfounded({ beliefs, tiers: [] }, confounded);
}
