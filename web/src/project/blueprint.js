// Edits of a network built by hand. They move what was typed, and never read it. A variable is given by its place.
/** @import { Arc, Blueprint, Description, TypedNode } from "../engine/protocol" */

/** @type {(blueprint: Blueprint) => Arc[]} */
export const arcsOf = ({ nodes }) => nodes.flatMap(({ name, parents }) => parents.map((from) => ({ from, to: name })));

/** What stands in for the description of a table. @type {(blueprint: Blueprint) => Description} */
export const descriptionOf = ({ nodes }) => ({
  rows: 0,
  variables: nodes.map(({ name, states }) => ({ name, states })),
  notes: [],
});

/** The parents' states in each row of a node's table. @type {(blueprint: Blueprint, node: TypedNode) => string[][]} */
export const configurations = ({ nodes }, { parents }) =>
  parents.reduce(
    (all, parent) => {
      const states = nodes.find(({ name }) => name === parent)?.states ?? [];
      return all.flatMap((given) => states.map((state) => [...given, state]));
    },
    /** @type {string[][]} */ ([[]]),
  );

/** @type {(stem: string, taken: string[]) => string} */
function unusedName(stem, taken) {
  let number = taken.length + 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** @type {<T>(list: T[], place: number, item: T) => T[]} */
const replaced = (list, place, item) => list.map((old, i) => (i === place ? item : old));

/** @type {(blueprint: Blueprint, v: number, changes: Partial<TypedNode>) => Blueprint} */
const withNode = ({ nodes }, v, changes) => ({ nodes: replaced(nodes, v, { ...nodes[v], ...changes }) });

/**
 * Gives each row of `after` the first typed row of `before` that agrees with it on the parents that both have. So a new
 * parent repeats the rows, and a lost one leaves those of its first state. Cells go by the names of their states.
 * @type {(before: Blueprint, after: Blueprint) => Blueprint}
 */
function carriedOver(before, after) {
  const nodes = after.nodes.map((node) => {
    const old = before.nodes.find(({ name }) => name === node.name) ?? node;
    const kept = node.parents.filter((parent) => old.parents.includes(parent));
    const keyOf = (/** @type {TypedNode} */ { parents }, /** @type {string[]} */ given) =>
      JSON.stringify(kept.map((parent) => given[parents.indexOf(parent)]));
    /** @type {Map<string, string[]>} */
    const typed = new Map();
    for (const [r, given] of configurations(before, old).entries()) {
      if (!typed.get(keyOf(old, given))?.some(Boolean)) typed.set(keyOf(old, given), old.rows[r]);
    }
    const rows = configurations(after, node).map((given) => {
      const cells = typed.get(keyOf(node, given));
      return node.states.map((state) => cells?.[old.states.indexOf(state)] ?? "");
    });
    return { ...node, rows };
  });
  return { nodes };
}

/** The variables whose typed tables lose rows with a parent. @type {(before: Blueprint, after: Blueprint) => string[]} */
export const tablesCut = (before, after) =>
  before.nodes
    .filter(({ name, parents, rows }) => {
      const kept = after.nodes.find((node) => node.name === name)?.parents ?? parents;
      return parents.some((parent) => !kept.includes(parent)) && rows.flat().some(Boolean);
    })
    .map(({ name }) => name);

/** @type {(blueprint: Blueprint) => Blueprint} */
export function withNewVariable({ nodes }) {
  const taken = nodes.map(({ name }) => name);
  return {
    nodes: [...nodes, { name: unusedName("Variable", taken), states: ["yes", "no"], parents: [], rows: [["", ""]] }],
  };
}

/** @type {(blueprint: Blueprint, v: number) => Blueprint} */
export function withoutVariable(blueprint, v) {
  const gone = blueprint.nodes[v];
  const nodes = blueprint.nodes
    .filter((node) => node !== gone)
    .map((node) => ({ ...node, parents: node.parents.filter((parent) => parent !== gone.name) }));
  return carriedOver(blueprint, { nodes });
}

/** @type {(blueprint: Blueprint, v: number, name: string) => Blueprint} */
export function withName({ nodes }, v, name) {
  const follow = (/** @type {string} */ old) => (old === nodes[v].name ? name : old);
  return { nodes: nodes.map((node) => ({ ...node, name: follow(node.name), parents: node.parents.map(follow) })) };
}

/** @type {(blueprint: Blueprint, v: number) => Blueprint} */
export function withNewState(blueprint, v) {
  const { states } = blueprint.nodes[v];
  return carriedOver(blueprint, withNode(blueprint, v, { states: [...states, unusedName("state", states)] }));
}

/** @type {(blueprint: Blueprint, v: number, s: number) => Blueprint} */
export const withoutState = (blueprint, v, s) =>
  carriedOver(blueprint, withNode(blueprint, v, { states: blueprint.nodes[v].states.filter((_, i) => i !== s) }));

/** @type {(blueprint: Blueprint, v: number, s: number, name: string) => Blueprint} */
export const withStateName = (blueprint, v, s, name) =>
  withNode(blueprint, v, { states: replaced(blueprint.nodes[v].states, s, name) });

/** Removes one arc, adds another, or both. @type {(blueprint: Blueprint, change: { added?: Arc, removed?: Arc }) => Blueprint} */
export function withArcs(blueprint, { added, removed }) {
  const nodes = blueprint.nodes.map((node) => {
    const parents = node.parents.filter((from) => node.name !== removed?.to || from !== removed.from);
    return { ...node, parents: node.name === added?.to ? [...new Set([...parents, added.from])] : parents };
  });
  return carriedOver(blueprint, { nodes });
}

/** @type {(blueprint: Blueprint, v: number, r: number, cells: string[]) => Blueprint} */
export const withRow = (blueprint, v, r, cells) =>
  withNode(blueprint, v, { rows: replaced(blueprint.nodes[v].rows, r, cells) });

/** @type {(blueprint: Blueprint, v: number, r: number, s: number, text: string) => Blueprint} */
export const withCell = (blueprint, v, r, s, text) =>
  withRow(blueprint, v, r, replaced(blueprint.nodes[v].rows[r], s, text));
