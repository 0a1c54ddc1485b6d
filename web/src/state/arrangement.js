/** @import { Knowledge } from "../engine/protocol" */
/** @import { Point } from "../project/project.js" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { MAX_CARD_WIDTH } from "../layout/cards.js";
import { laneAt, lanesFor } from "../layout/lanes.js";
import { layout } from "../layout/layout.js";
import { inLikelierDirection, pairKey, tierOf } from "../project/knowledge.js";
import { amend, commit, project } from "./history.js";
import { result } from "./learning.js";
import { isModelOpened } from "./model.js";
import { report } from "./notices.js";
import { fitCount, names } from "./view.js";

/** The room that a node needs when it is placed without a layout. */
const CELL = { width: MAX_CARD_WIDTH + 12, height: 70 };

const placed = computed(() => project.value.positions);

/** Where each variable is drawn. Those never placed wait in a grid below the rest. */
export const positions = computed(() => {
  const waiting = names.value.filter((name) => !placed.value.has(name));
  if (waiting.length === 0) return placed.value;
  const top = Math.max(0, ...[...placed.value.values()].map((point) => point.y + CELL.height));
  const columns = Math.ceil(Math.sqrt(waiting.length / 2));
  const all = new Map(placed.value);
  for (const [i, name] of waiting.entries()) {
    all.set(name, { x: (i % columns) * CELL.width, y: top + Math.floor(i / columns) * CELL.height });
  }
  return all;
});

/**
 * Moves as little as it takes for each node to lie in its tier's lane, and the others in none.
 * @param {Map<string, Point>} points
 * @param {Knowledge} knowledge
 */
export function alignedWithLanes(points, knowledge) {
  const lanes = lanesFor(knowledge.tiers.length);
  const aligned = new Map(points);
  const free = [...points].filter(([name, { y }]) => y >= 0 && tierOf(knowledge, name) < 0);
  const top = Math.min(...free.map(([, { y }]) => y));
  if (laneAt(lanes, top) >= 0) {
    const shift = (lanes.at(-1)?.bottom ?? 0) + CELL.height - top;
    for (const [name, { x, y }] of free) aligned.set(name, { x, y: y + shift });
  }
  for (const [name, point] of points) {
    const lane = lanes[tierOf(knowledge, name)];
    if (!lane || lanes[laneAt(lanes, point.y)] === lane) continue;
    const spot = { x: point.x, y: (lane.top + lane.bottom) / 2 };
    const covers = (/** @type {Point} */ other) =>
      Math.abs(other.x - spot.x) < CELL.width && Math.abs(other.y - spot.y) < CELL.height / 2;
    while ([...aligned.values()].some(covers)) spot.x += CELL.width / 2;
    aligned.set(name, spot);
  }
  return aligned;
}

/** The arcs to lay out: an opened network's own while it is the model, and otherwise the learned ones. */
const arcsToLayOut = computed(() => (isModelOpened.value ? project.value.truth : undefined) ?? result.value?.arcs);

/**
 * Lays out those arcs, and the beliefs about other pairs.
 * @param {(points: Map<string, Point>) => void} keep is not called if the nodes were moved meanwhile
 */
async function arrange(keep) {
  const { positions: before, knowledge } = project.value;
  try {
    const known = new Set(names.value);
    const main = (arcsToLayOut.value ?? []).filter(({ from, to }) => known.has(from) && known.has(to));
    const linked = new Set(main.map(pairKey));
    const believed = knowledge.beliefs.filter((belief) => !linked.has(pairKey(belief))).map(inLikelierDirection);
    const place = (/** @type {string} */ name) => names.value.indexOf(name);
    const arcs = [...main, ...believed].sort((a, b) => place(a.from) - place(b.from) || place(a.to) - place(b.to));
    const points = await layout({ nodes: names.value, arcs, tiers: knowledge.tiers });
    if (placed.value !== before) return;
    batch(() => {
      keep(points);
      fitCount.value++;
    });
  } catch (error) {
    report(error);
  }
}

/** Lays out afresh, as an undo step of its own or as part of a gesture's. @type {(label?: string, gesture?: symbol) => Promise<void>} */
export const tidy = (label = "tidying", gesture) => arrange((points) => commit(label, { positions: points }, gesture));

/** Nodes never move unasked, except once: from the waiting grid to the first graph. */
export function arrangeFirstResult() {
  effect(() => {
    const unplaced = placed.value;
    if (!arcsToLayOut.value || unplaced.size > 0) return;
    untracked(() => arrange((points) => amend((p) => (p.positions === unplaced ? { ...p, positions: points } : p))));
  });
}
