// A network built by hand. The engine judges each edit's structure before it takes effect, and lists the rows to mend.
/** @import { Blueprint, Flaw } from "../engine/protocol" */
/** @import { Point, Project } from "../project/project.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isolated } from "../base/bidi.js";
import { counted, listed } from "../base/words.js";
import { call } from "../engine/client.js";
import {
  descriptionOf,
  tablesCut,
  withName,
  withNewVariable,
  withoutState,
  withoutVariable,
  withRow,
  withStateName,
} from "../project/blueprint.js";
import { renamedQuestions } from "../project/questions.js";
import { positions } from "./arrangement.js";
import { commit, origin, project } from "./history.js";
import { Job } from "./job.js";
import { dismiss, inform, report } from "./notices.js";
import { trackEdit } from "./pendingEdits.js";
import { fitCount } from "./view.js";

const GRID = { width: 190, height: 130 };

export const blueprint = computed(() => project.value.blueprint);

/** The place of the variable that the inspector shows, which outlasts renaming. */
export const chosenPlace = signal(-1);

/** Lasts as long as undo can return to the blueprint. @type {WeakMap<Blueprint, Flaw[]>} */
const judged = new WeakMap();

/** @param {Blueprint} it */
async function judge(it) {
  const found = judged.get(it) ?? (await call("flaws", it)).flaws;
  judged.set(it, found);
  return found;
}

const judging = new Job("Checking", judge);

/** The rows to mend, once they are known. */
export const flaws = computed(() => {
  const latest = judging.outcome.value;
  return latest && latest.input === blueprint.value ? latest.output : blueprint.value && judged.get(blueprint.value);
});

export const isUnfinished = computed(() => blueprint.value?.nodes.length === 0 || Boolean(flaws.value?.length));

/** Finds the flaws of a blueprint that was opened rather than edited. */
export function judgeOnOpening() {
  effect(() => {
    const it = blueprint.value;
    if (it && !judged.has(it)) untracked(() => judging.run(it));
  });
}

let pending = Promise.resolve(false);

export const blueprintSettled = () => pending;

/**
 * Edits take effect in the order they were made, unless another project has opened. Resolves to whether this one did.
 * @param {string} label completes "Undo …"
 * @param {(before: Blueprint) => Blueprint} edit
 * @param {(before: Blueprint, after: Blueprint) => Partial<Project>} [alongside] what else changes with it
 */
export function editBlueprint(label, edit, alongside) {
  const from = origin.value;
  async function apply() {
    const before = blueprint.value;
    if (!before || origin.value !== from) return false;
    const after = edit(before);
    if (JSON.stringify(after) === JSON.stringify(before)) return false;
    await judge(after);
    if (blueprint.value !== before) return false;
    batch(() => {
      commit(label, { blueprint: after, table: descriptionOf(after), ...alongside?.(before, after) });
      dismiss();
    });
    return true;
  }
  pending = pending.then(apply).catch((error) => {
    report(error);
    return false;
  });
  return trackEdit(pending);
}

/** An edit that may take a parent away, and says so if typed rows go with it. @type {typeof editBlueprint} */
export async function restructure(label, edit, alongside) {
  /** @type {string[]} */
  let cut = [];
  const isMade = await editBlueprint(label, edit, (before, after) => {
    cut = tablesCut(before, after);
    return alongside?.(before, after) ?? {};
  });
  if (cut.length > 0) {
    inform(`Check the rows of ${listed(cut.map(isolated))}: only those for the lost parent’s first state are left.`);
  }
  return isMade;
}

/** The first free place in the smallest square of the grid that has one. @param {Point[]} taken */
function freePlace(taken) {
  for (let side = 1; ; side++) {
    for (let i = 0; i < side * side; i++) {
      const [x, y] = [(i % side) * GRID.width, Math.floor(i / side) * GRID.height];
      const isClear = (/** @type {Point} */ at) =>
        Math.abs(at.x - x) >= GRID.width || Math.abs(at.y - y) >= GRID.height / 2;
      if (taken.every(isClear)) return { x, y };
    }
  }
}

export async function addVariable() {
  const isAdded = await editBlueprint("adding a variable", withNewVariable, (_, { nodes }) => ({
    positions: new Map(positions.value).set(nodes[nodes.length - 1].name, freePlace([...positions.value.values()])),
  }));
  if (isAdded) fitCount.value++;
  return isAdded;
}

/** @param {number} v */
export function removeVariable(v) {
  chosenPlace.value = -1;
  return restructure(
    "removing a variable",
    (it) => withoutVariable(it, v),
    ({ nodes }) => ({ positions: new Map([...positions.value].filter(([name]) => name !== nodes[v].name)) }),
  );
}

/** Says so if typed probabilities go with the state. @type {(v: number, state: string) => Promise<void>} */
export async function removeState(v, state) {
  const typedIn = (/** @type {Blueprint} */ { nodes }) =>
    nodes.flatMap(({ rows }) => rows.flat()).filter(Boolean).length;
  let lost = 0;
  const isMade = await editBlueprint(`removing ${state}`, (before) => {
    const after = withoutState(before, v, before.nodes[v].states.indexOf(state));
    lost = typedIn(before) - typedIn(after);
    return after;
  });
  if (isMade && lost > 0)
    inform(`The state “${state}” is gone, with ${counted(lost, "typed cell")}. Undo takes it back.`);
}

/** @type {(v: number, name: string) => Promise<boolean>} */
export const renameVariable = (v, name) =>
  editBlueprint(
    "renaming a variable",
    (it) => withName(it, v, name),
    ({ nodes }) => ({
      positions: new Map([...positions.value].map(([old, at]) => [old === nodes[v].name ? name : old, at])),
      ...renamedQuestions(project.value, new Map([[nodes[v].name, name]]), new Map()),
    }),
  );

/** @type {(v: number, s: number, name: string) => Promise<boolean>} */
export const renameState = (v, s, name) =>
  editBlueprint(
    "renaming a state",
    (it) => withStateName(it, v, s, name),
    ({ nodes }) =>
      renamedQuestions(project.value, new Map(), new Map([[nodes[v].name, new Map([[nodes[v].states[s], name]])]])),
  );

/** Takes the engine's offer for a row as it stands after any edits still under way. @type {(v: number, r: number, way: "filled" | "rescaled") => unknown} */
export const mendRow = (v, r, way) =>
  editBlueprint(way === "filled" ? "filling a cell" : "rescaling a row", (it) => {
    const cells = judged.get(it)?.find(({ variable, row }) => variable === it.nodes[v].name && row === r)?.[way];
    return cells ? withRow(it, v, r, cells) : it;
  });

/** @type {(name: string, to: Point) => void} */
export const moveVariable = (name, to) =>
  commit(`moving ${name}`, { positions: new Map(positions.value).set(name, to) });
