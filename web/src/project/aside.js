// What is known about a column outlasts the column: it waits aside until one of that name takes part again.
/** @import { Arc, Knowledge } from "../engine/protocol" */
/** @import { Project } from "./project.js" */
import { withBeliefs } from "./knowledge.js";

/** @typedef {Pick<Project, "knowledge" | "aside">} Known */

/**
 * Keeps in use only what is about `names`, and puts the rest aside.
 * @type {(known: Known, names: string[]) => Known}
 */
export function putAside({ knowledge, aside }, names) {
  const [kept, leaving] = divided(knowledge, names);
  return { knowledge: kept, aside: joined(aside, leaving) };
}

/**
 * Brings back what waited for `names`. What is in use wins over what returns.
 * @type {(known: Known, names: string[]) => Known}
 */
export function broughtBack({ knowledge, aside }, names) {
  const [returning, waiting] = divided(aside, names);
  return { knowledge: joined(returning, knowledge), aside: waiting };
}

/** What is about `names` alone, and the rest. @type {(knowledge: Knowledge, names: string[]) => [Knowledge, Knowledge]} */
function divided({ beliefs, tiers }, names) {
  const present = new Set(names);
  const side = (/** @type {boolean} */ isPresent) => ({
    beliefs: beliefs.filter(({ from, to }) => (present.has(from) && present.has(to)) === isPresent),
    tiers: tiers.map((members) => members.filter((name) => present.has(name) === isPresent)),
  });
  return [side(true), side(false)];
}

/** Has the tiers that `newer` has. @type {(older: Knowledge, newer: Knowledge) => Knowledge} */
function joined(older, newer) {
  const placed = new Set(newer.tiers.flat());
  return {
    beliefs: withBeliefs(older, newer.beliefs).beliefs,
    tiers: newer.tiers.map((members, i) => [...members, ...(older.tiers[i] ?? []).filter((name) => !placed.has(name))]),
  };
}

/**
 * Makes all that names a column follow it to its new name.
 * @type {(project: Project, newNames: Map<string, string>) => Known & Pick<Project, "positions" | "settings" | "truth" | "drawing">}
 */
export function renamed({ knowledge, aside, positions, settings, truth, drawing }, newNames) {
  const now = (/** @type {string} */ name) => newNames.get(name) ?? name;
  /** @type {<T extends Arc>(arc: T) => T} */
  const retold = (arc) => ({ ...arc, from: now(arc.from), to: now(arc.to) });
  const follow = (/** @type {Knowledge} */ { beliefs, tiers }) => ({
    beliefs: beliefs.map(retold).filter(({ from, to }) => from !== to),
    tiers: tiers.map((members) => members.map(now)),
  });
  const staying = [...positions].filter(([name]) => !newNames.has(name));
  const moving = [...positions].filter(([name]) => newNames.has(name));
  return {
    knowledge: follow(knowledge),
    aside: follow(aside),
    settings: settings.order ? { ...settings, order: settings.order.map(now) } : settings,
    truth: truth?.map(retold),
    drawing: drawing?.map(retold),
    positions: new Map([...staying, ...moving].map(([name, point]) => [now(name), point])),
  };
}
