/** @import { Layer } from "../../state/view.js" */
/** @import { CanvasEdge } from "../../canvas/types.js" */
/** @import { Provisional } from "../../state/provisional.js" */
import { computed } from "@preact/signals";
import { Canvas } from "../../canvas/Canvas.jsx";
import { confoundedId } from "../../canvas/confounded.js";
import { actions } from "../../commands/actions.js";
import { currentResult } from "../../commands/currentResult.js";
import { beliefKey, inLikelierDirection, orientedFrom, pairKey } from "../../project/knowledge.js";
import { tidy } from "../../state/arrangement.js";
import { drawBelief, moveBelief, removeBelief, statedBeliefs } from "../../state/beliefs.js";
import { confounded, moveNode, selectedBy, setConfounded } from "../../state/knowledge.js";
import { isLive, isOutdated, isStale, learning, result } from "../../state/learning.js";
import { notice } from "../../state/notices.js";
import { provisional, soFar } from "../../state/provisional.js";
import { drawnArcs, isSlightHidden, slightArcs } from "../../state/slightArcs.js";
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
  threshold,
} from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Segmented } from "../../widgets/fields.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import { learnedEdges, provisionalEdges, refusedEdge } from "../shared/edges.js";
import { cutOff, resultNotes } from "../shared/notes.js";
import { PictureButtons } from "../shared/PictureButtons.jsx";
import { lanes, nodes } from "../shared/placement.js";
import { HeatMap } from "./HeatMap.jsx";
import { Legend, Tally } from "./Legend.jsx";
import { pairEdges } from "./pairEdges.js";
import { comparedEdge } from "./truthEdges.js";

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

const refused = computed(() => notice.value?.arcs);

const drawnBeliefs = computed(() =>
  ["learned", "truth"].includes(shownLayer.value)
    ? []
    : statedBeliefs.value.filter((belief) => !hiddenExperts.value.has(holderOf(belief).id)),
);

/** @type {(found: Provisional) => CanvasEdge[]} */
function edgesWith({ kept, likely }) {
  if (layer.value === "truth" && truthComparison.value) return truthComparison.value.map(comparedEdge);
  const count = kept.length + likely.length;
  const learned = layer.value === "beliefs" ? [] : [...learnedEdges(kept, count), ...provisionalEdges(likely, count)];
  const pairs = pairEdges(learned, drawnBeliefs.value);
  const drawn = new Set(pairs.map(pairKey));
  return [...pairs, ...(refused.value ?? []).filter((arc) => !drawn.has(pairKey(arc))).map(refusedEdge)];
}

/** A saved picture has these, and so never a provisional line. */
const resultEdges = computed(() => edgesWith({ kept: drawnArcs.value, likely: [] }));
const edges = computed(() => (provisional.value ? edgesWith(provisional.value) : resultEdges.value));

const markedNodes = computed(() =>
  nodes.value.map((node) => (selectedBy.value.includes(node.name) ? { ...node, badge: "selects rows" } : node)),
);

const invalidEdges = computed(() => {
  const atFault = new Set(refused.value?.map(pairKey));
  return new Set(edges.value.filter((edge) => atFault.has(pairKey(edge))).map(({ id }) => id));
});

const canvasSelection = computed(() => {
  const it = selection.value;
  if (it?.kind !== "pair") return it ?? null;
  const edge = edges.value.find((other) => pairKey(other) === pairKey(it));
  const id = edge?.id ?? (!it.lag && confoundedOf(confoundedId(it)) && confoundedId(it));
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

/** The active expert's belief about an edge's pair, which runs the way the edge is drawn. @param {string} id */
function ownBeliefOf(id) {
  const edge = edgeOf(id);
  if (!edge?.editable) return undefined;
  const own = statedBeliefs.value.find((belief) => beliefKey(belief) === beliefKey(byActiveExpert(edge)));
  return own && orientedFrom(edge.from, own);
}

/** The graph on show, learned again first if it is stale. Beliefs alone need no result. */
async function scene() {
  const isBeliefsOnly = shownLayer.value === "beliefs";
  if (!isBeliefsOnly || isStale.value) await currentResult();
  const found = result.value;
  const omitted = [
    isSlightHidden.value && slightArcs.value.size > 0 && !isBeliefsOnly ? "Slight links are left out." : "",
    hiddenExperts.value.size > 0 ? "Some experts’ beliefs are left out." : "",
  ];
  const reading = found && !isBeliefsOnly ? cutOff(found, threshold.value) : "Lines are beliefs, not findings.";
  return {
    canvas: <Graph lines={resultEdges.value} />,
    notes: found ? resultNotes(found, reading, ...omitted) : [{ text: reading }],
  };
}

export function NetworkCanvas() {
  return (
    <>
      {layer.value === "pairs" ? <HeatMap /> : <Graph lines={edges.value} />}
      <Toolbar />
    </>
  );
}

/** @param {{ lines: CanvasEdge[] }} props */
function Graph({ lines }) {
  return (
    <Canvas
      label="Network"
      nodes={markedNodes.value}
      edges={lines}
      confounded={shownLayer.value === "truth" ? undefined : confounded.value}
      lanes={lanes.value}
      selection={canvasSelection.value}
      highlight={neighbourhood.value}
      invalidEdges={invalidEdges.value}
      dimmed={isOutdated.value && layer.value !== "beliefs" && !soFar.value}
      fitKey={`${fitCount.value} ${names.value.length} ${isTableShown.value}`}
      onSelect={(it) => {
        const edge = it?.kind === "edge" ? edgeOf(it.id) : undefined;
        const pair = edge ?? (it?.kind === "edge" ? confoundedOf(it.id) : undefined);
        const belief =
          edge && (ownBeliefOf(edge.id) ?? drawnBeliefs.value.find((held) => pairKey(held) === pairKey(edge)));
        if (belief) selectBelief(inLikelierDirection(belief));
        else if (pair) selectPair(pair, { isFolded: true });
        else if (it?.kind === "node") selectNode(it.name);
        else deselect();
      }}
      onConnect={(from, to) => drawBelief({ from, to })}
      onReconnect={(id, from, to) => {
        const belief = ownBeliefOf(id);
        if (belief) moveBelief(belief, { from, to, lag: belief.lag });
      }}
      onDelete={(id) => {
        const [belief, pair] = [ownBeliefOf(id), confoundedOf(id)];
        if (belief) removeBelief(belief);
        else if (pair) setConfounded(pair, false);
      }}
      onMove={moveNode}
      onTidy={() => tidy()}
    >
      {shownLayer.value === "truth" ? <Tally arcs={truthComparison.value ?? []} /> : <Legend edges={lines} />}
      <div class="picture-buttons floating">
        <PictureButtons name="network" scene={scene} />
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
