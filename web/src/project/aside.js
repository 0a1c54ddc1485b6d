// Beliefs, unmeasured causes, selection and tier places of a column that leaves the table are kept aside, and return with a column of that name.
/** @import { Arc, Knowledge } from "../engine/protocol" */
/** @import { Project } from "./project.js" */
import { withBeliefs, withUnseen } from "./knowledge.js";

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
 * Restores what was kept aside about `names`. Knowledge in use wins a conflict.
 * @type {(known: Known, names: string[]) => Known}
 */
export function broughtBack({ knowledge, aside }, names) {
  const [returning, waiting] = divided(aside, names);
  return { knowledge: joined(returning, knowledge), aside: waiting };
}

/** All that is known, in use or kept aside. @param {Known} known */
export const allKnown = ({ knowledge, aside }) => joined(aside, knowledge);

/** How many beliefs, tier places, unmeasured causes and selections there are. @param {Knowledge} knowledge */
export const sizeOf = ({ beliefs, tiers, confounded = [], selectedBy = [] }) =>
  beliefs.length + tiers.flat().length + confounded.length + selectedBy.length;

/** Splits into what mentions only `names`, and the rest. @type {(knowledge: Knowledge, names: string[]) => [Knowledge, Knowledge]} */
function divided({ beliefs, tiers, confounded = [], selectedBy = [] }, names) {
  const present = new Set(names);
  const side = (/** @type {boolean} */ isPresent) => {
    const belongs = (/** @type {Arc} */ { from, to }) => (present.has(from) && present.has(to)) === isPresent;
    const among = (/** @type {string[]} */ members) => members.filter((name) => present.has(name) === isPresent);
    return withUnseen(
      { beliefs: beliefs.filter(belongs), tiers: tiers.map(among) },
      { confounded: confounded.filter(belongs), selectedBy: among(selectedBy) },
    );
  };
  return [side(true), side(false)];
}

/** Merges two. `newer` wins a conflict, and sets the number of tiers. @type {(older: Knowledge, newer: Knowledge) => Knowledge} */
function joined(older, newer) {
  const placed = new Set(newer.tiers.flat());
  const tiers = newer.tiers.map((members, i) => [
    ...members,
    ...(older.tiers[i] ?? []).filter((name) => !placed.has(name)),
  ]);
  return withUnseen({ ...withBeliefs(older, newer.beliefs), tiers }, newer);
}

/**
 * Renames columns wherever the project mentions them.
 * @type {(project: Project, newNames: Map<string, string>) => Known & Pick<Project, "positions" | "settings" | "truth" | "drawing" | "unsettled">}
 */
export function renamed({ knowledge, aside, positions, settings, truth, drawing, unsettled }, newNames) {
  const newName = (/** @type {string} */ name) => newNames.get(name) ?? name;
  /** @type {<T extends Arc>(arc: T) => T} */
  const renameArc = (arc) => ({ ...arc, from: newName(arc.from), to: newName(arc.to) });
  /** @type {<T extends Arc>(pairs: T[]) => T[]} */
  const renamePairs = (pairs) => pairs.map(renameArc).filter(({ from, to }) => from !== to);
  const renameAll = (/** @type {Knowledge} */ { beliefs, tiers, confounded = [], selectedBy = [] }) =>
    withUnseen(
      { beliefs: renamePairs(beliefs), tiers: tiers.map((members) => members.map(newName)) },
      { confounded: renamePairs(confounded), selectedBy: selectedBy.map(newName) },
    );
  const staying = [...positions].filter(([name]) => !newNames.has(name));
  const moving = [...positions].filter(([name]) => newNames.has(name));
  return {
    knowledge: renameAll(knowledge),
    aside: renameAll(aside),
    settings: settings.order ? { ...settings, order: settings.order.map(newName) } : settings,
    unsettled: unsettled?.map((rule) => ({ ...rule, belief: renameArc(rule.belief) })),
    truth: truth?.map(renameArc),
    drawing: drawing?.map(renameArc),
    positions: new Map([...staying, ...moving].map(([name, point]) => [newName(name), point])),
  };
}
