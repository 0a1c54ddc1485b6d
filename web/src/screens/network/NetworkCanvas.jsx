/** @import { Layer } from "../../state/view.js" */
/** @import { NetworkEdge } from "./edges.js" */
import { computed } from "@preact/signals";
import { Canvas } from "../../canvas/Canvas.jsx";
import { confoundedId } from "../../canvas/confounded.js";
import { actions } from "../../commands/actions.js";
import { beliefKey, pairKey } from "../../project/knowledge.js";
import { tidy } from "../../state/arrangement.js";
import { drawBelief, moveBelief, removeBelief, statedBeliefs } from "../../state/beliefs.js";
import { confounded, moveNode, setConfounded } from "../../state/knowledge.js";
import { isLive, isOutdated, isRefining, learning, result } from "../../state/learning.js";
import { notice } from "../../state/notices.js";
import { drawnArcs } from "../../state/slightArcs.js";
import { truthComparison } from "../../state/truth.js";
import {
  byActiveExpert,
  deselect,
  fitCount,
  hiddenExperts,
  holderOf,
  isNeighbourhoodShown,
  isTableShown,
  layer,
  names,
  selectBelief,
  selection,
  selectNode,
  selectPair,
} from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Segmented } from "../../widgets/fields.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import { learnedEdges, refusedEdge } from "../shared/edges.js";
import { PictureButtons } from "../shared/PictureButtons.jsx";
import { lanes, nodes } from "../shared/placement.js";
import { beliefEdge, comparedEdge } from "./edges.js";
import { HeatMap } from "./HeatMap.jsx";
import { Legend } from "./Legend.jsx";

/** @type {{ name: Layer, label: string }[]} */
const LAYERS = [
  { name: "beliefs", label: "Beliefs" },
  { name: "learned", label: "Learned" },
  { name: "compare", label: "Compare" },
  { name: "pairs", label: "Heat map" },
  { name: "truth", label: "Truth" },
];

/** Falls back to Compare while the true graph is unknown. */
const shownLayer = computed(() => (layer.value === "truth" && !truthComparison.value ? "compare" : layer.value));

/** A quick rerun keeps the last result on show instead, lest the graph flicker, and so does a longer run. */
const bestSoFar = computed(() =>
  result.value && (isLive.value || isRefining.value) ? undefined : learning.progress.value?.arcs,
);
const refused = computed(() => notice.value?.arcs);

/** @type {import("@preact/signals").ReadonlySignal<NetworkEdge[]>} */
const edges = computed(() => {
  if (layer.value === "truth" && truthComparison.value) return truthComparison.value.map(comparedEdge);
  const learned = layer.value === "beliefs" ? [] : learnedEdges(bestSoFar.value ?? drawnArcs.value);
  const linked = new Set(learned.map(pairKey));
  const beliefs = layer.value === "learned" ? [] : statedBeliefs.value;
  const believed = beliefs
    .filter((belief) => !hiddenExperts.value.has(holderOf(belief).id))
    .map((belief) => beliefEdge(belief, !linked.has(pairKey(belief))));
  const drawn = new Set(believed.map(pairKey));
  return [...learned, ...believed, ...(refused.value ?? []).filter((arc) => !drawn.has(pairKey(arc))).map(refusedEdge)];
});

const invalidEdges = computed(() => {
  const atFault = new Set(refused.value?.map(pairKey));
  return new Set(edges.value.filter((edge) => edge.tone !== "ink" && atFault.has(pairKey(edge))).map(({ id }) => id));
});

const canvasSelection = computed(() => {
  const it = selection.value;
  if (it?.kind !== "pair") return it ?? null;
  const between = edges.value.filter((other) => pairKey(other) === pairKey(it));
  const edge =
    between.find(({ belief }) => belief && beliefKey(belief) === beliefKey(byActiveExpert(it))) ?? between[0];
  const id = edge?.id ?? (confoundedOf(confoundedId(it)) && confoundedId(it));
  return id ? /** @type {const} */ ({ kind: "edge", id }) : null;
});

const neighbourhood = computed(() => {
  const it = selection.value;
  if (it?.kind !== "node" || !isNeighbourhoodShown.value) return null;
  const bows = confounded.value.map((pair) => ({ ...pair, id: confoundedId(pair) }));
  const near = [...edges.value, ...bows].filter(({ from, to }) => from === it.name || to === it.name);
  return {
    nodes: new Set([it.name, ...near.flatMap(({ from, to }) => [from, to])]),
    edges: new Set(near.map(({ id }) => id)),
  };
});

/** @param {string} id */
const edgeOf = (id) => edges.value.find((edge) => edge.id === id);

/** @param {string} id */
const confoundedOf = (id) => confounded.value.find((pair) => confoundedId(pair) === id);

export function NetworkCanvas() {
  return (
    <>
      {layer.value === "pairs" ? <HeatMap /> : <Graph />}
      <Toolbar />
    </>
  );
}

function Graph() {
  return (
    <Canvas
      label="Network"
      nodes={nodes.value}
      edges={edges.value}
      confounded={shownLayer.value === "truth" ? undefined : confounded.value}
      lanes={lanes.value}
      selection={canvasSelection.value}
      highlight={neighbourhood.value}
      invalidEdges={invalidEdges.value}
      dimmed={isOutdated.value && layer.value !== "beliefs" && !bestSoFar.value}
      fitKey={`${fitCount.value} ${names.value.length} ${isTableShown.value}`}
      onSelect={(it) => {
        const edge = it?.kind === "edge" ? edgeOf(it.id) : undefined;
        const pair = edge ?? (it?.kind === "edge" ? confoundedOf(it.id) : undefined);
        if (edge?.belief) selectBelief(edge.belief);
        else if (pair) selectPair(pair, { isFolded: true });
        else if (it?.kind === "node") selectNode(it.name);
        else deselect();
      }}
      onConnect={(from, to) => drawBelief({ from, to })}
      onReconnect={(id, from, to) => {
        const belief = edgeOf(id)?.belief;
        if (belief) moveBelief(belief, { from, to });
      }}
      onDelete={(id) => {
        const [belief, pair] = [edgeOf(id)?.belief, confoundedOf(id)];
        if (belief) removeBelief(belief);
        else if (pair) setConfounded(pair, false);
      }}
      onMove={moveNode}
      onTidy={() => tidy()}
    >
      <Legend layer={shownLayer.value} />
      <div class="picture-buttons floating">
        <PictureButtons />
      </div>
    </Canvas>
  );
}

function Toolbar() {
  const progress = learning.progress.value;
  const { label, icon, keys, run, describe } = actions.learn;
  return (
    <div class="canvas-top toolbar">
      <Segmented
        label="Show"
        value={shownLayer.value}
        choices={LAYERS.filter(({ name }) => name !== "truth" || truthComparison.value)}
        onChange={(name) => {
          layer.value = name;
        }}
      />
      <div class="spacer">{progress && <ProgressBar progress={progress} onStop={() => learning.stop()} />}</div>
      {!progress && result.value && isLive.value && <small>Updates as you edit</small>}
      {!progress && isOutdated.value && !isLive.value && <small class="outdated">Result out of date</small>}
      <Button look="primary" icon={icon} title={`${describe()} (Ctrl+${keys[0]})`} onClick={run}>
        {label}
      </Button>
    </div>
  );
}
