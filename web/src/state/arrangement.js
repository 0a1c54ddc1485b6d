/** @import { Knowledge } from "../engine/protocol" */
/** @import { Lane } from "../layout/types.js" */
/** @import { Point } from "../project/project.js" */
import { batch, computed, effect, untracked } from "@preact/signals";
import { cardSize } from "../layout/cards.js";
import { LANE_STEP, laneAt, lanesFor } from "../layout/lanes.js";
import { layout } from "../layout/layout.js";
import { arcsOf } from "../project/blueprint.js";
import { endsIn, isImplied } from "../project/ends.js";
import { inLikelierDirection, pairKey, tierOf } from "../project/knowledge.js";
import { amend, commit, project } from "./history.js";
import { result } from "./learning.js";
import { isModelOpened } from "./model.js";
import { report } from "./notices.js";
import { firstArcs } from "./provisional.js";
import { fitCount, names } from "./view.js";

/** The gap around a node that is placed without a layout. */
const GAP = { x: 36, y: 36 };

/** The positions that a layout gave and nobody has changed since. @type {WeakSet<Point>} */
const untouched = new WeakSet();

const placed = computed(() => project.value.positions);

/** Where each variable is drawn. Those never placed wait in a grid below the rest. */
export const positions = computed(() => {
  const waiting = names.value.filter((name) => !placed.value.has(name));
  if (waiting.length === 0) return placed.value;
  const sizes = names.value.map((name) => cardSize(name));
  const width = Math.max(...sizes.map((size) => size.width)) + GAP.x;
  const height = Math.max(...sizes.map((size) => size.height)) + GAP.y;
  const lanesEnd = lanesFor(project.peek().knowledge.tiers, placed.value).at(-1)?.bottom;
  const top = Math.max(lanesEnd ? lanesEnd + height : 0, ...[...placed.value.values()].map(({ y }) => y + height));
  const columns = Math.ceil(Math.sqrt((waiting.length * height) / width));
  const all = new Map(placed.value);
  for (const [i, name] of waiting.entries()) {
    all.set(name, { x: (i % columns) * width, y: top + Math.floor(i / columns) * height });
  }
  return all;
});

const tiers = computed(() => project.value.knowledge.tiers);

export const lanes = computed(() => lanesFor(tiers.value, placed.value));

/**
 * Moves as little as it takes for each node to lie in its tier's lane, and the others in none. The lanes are those
 * on show, with any that are new below them.
 * @param {Map<string, Point>} points
 * @param {Knowledge} knowledge
 */
export function alignedWithLanes(points, knowledge) {
  const lanes = lanesFor(
    knowledge.tiers.map((_, tier) => tiers.value[tier] ?? []),
    placed.value,
  );
  const aligned = new Map(points);
  const free = [...points].filter(([name, { y }]) => y >= 0 && tierOf(knowledge, name) < 0);
  const top = Math.min(...free.map(([, { y }]) => y));
  if (laneAt(lanes, top) >= 0) {
    const shift = (lanes.at(-1)?.bottom ?? 0) + LANE_STEP - top;
    for (const [name, point] of free) {
      const shifted = { x: point.x, y: point.y + shift };
      aligned.set(name, shifted);
      if (untouched.has(point)) untouched.add(shifted);
    }
  }
  const strays = [...points].filter(([name, { y }]) => ![-1, laneAt(lanes, y)].includes(tierOf(knowledge, name)));
  for (const [name] of strays) aligned.delete(name);
  for (const [name, { x }] of strays) aligned.set(name, freeSpot(name, x, lanes[tierOf(knowledge, name)], aligned));
  return aligned;
}

/**
 * The place in a lane, nearest to x, where a card keeps clear of the others.
 * @type {(name: string, x: number, lane: Lane, others: Map<string, Point>) => Point}
 */
function freeSpot(name, x, { top, bottom }, others) {
  const { width, height } = cardSize(name);
  const boxes = [...others].map(([other, point]) => ({ ...point, ...cardSize(other) }));
  const isFree = (/** @type {Point} */ spot) =>
    boxes.every(
      (box) =>
        Math.abs(box.x - spot.x) >= (box.width + width) / 2 + GAP.x ||
        Math.abs(box.y - spot.y) >= (box.height + height + GAP.y) / 2,
    );
  const rows = [(top + bottom) / 2, top + LANE_STEP / 2, bottom - LANE_STEP / 2];
  for (let reach = 0; ; reach += GAP.x) {
    const spot = rows.flatMap((y) => [x + reach, x - reach].map((x) => ({ x, y }))).find(isFree);
    if (spot) return spot;
  }
}

/** The arcs of a network built by hand, or of an opened one while it is the model. */
const givenArcs = computed(() => {
  const { blueprint, truth } = project.value;
  if (blueprint) return blueprint.nodes.length > 0 ? arcsOf(blueprint) : undefined;
  return isModelOpened.value ? truth : undefined;
});

const arcsToLayOut = computed(() => givenArcs.value ?? result.value?.arcs ?? firstArcs.value);

/** The first graph to be drawn. It stays the same while the picture sharpens, so it is laid out once. */
const firstGraph = computed(() => givenArcs.value ?? firstArcs.value ?? result.value?.arcs);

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
    const ends = endsIn(knowledge, names.value);
    const others = knowledge.beliefs
      .filter((belief) => !linked.has(pairKey(belief)) && !isImplied(belief, ends))
      .map(inLikelierDirection);
    const believed = new Map(others.map((belief) => [pairKey(belief), belief])).values();
    const place = (/** @type {string} */ name) => names.value.indexOf(name);
    const arcs = [...main, ...believed].sort((a, b) => place(a.from) - place(b.from) || place(a.to) - place(b.to));
    const points = await layout({ nodes: names.value, arcs, tiers: knowledge.tiers });
    if (placed.value !== before) return;
    for (const point of points.values()) untouched.add(point);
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

/** Whether laying out afresh would undo nothing that the user has placed or saved. */
export const isArrangedByLayout = () =>
  placed.value.size > 0 && [...placed.value.values()].every((point) => untouched.has(point));

/** Nodes never move unasked, except once: from the waiting grid to the first graph. */
export function arrangeFirstResult() {
  effect(() => {
    const unplaced = placed.value;
    if (!firstGraph.value || unplaced.size > 0) return;
    untracked(() => arrange((points) => amend((p) => (p.positions === unplaced ? { ...p, positions: points } : p))));
  });
}
