/** @import { CanvasEdge, CanvasNode } from "../../canvas/types.js" */
import { computed } from "@preact/signals";
import { intervalOf } from "../../base/effectWords.js";
import { arrow } from "../../base/words.js";
import { Canvas } from "../../canvas/Canvas.jsx";
import { confoundedEdge, confoundedId } from "../../canvas/confounded.js";
import { Key, keyTo, lineSample } from "../../canvas/Key.jsx";
import { arcsLeading } from "../../project/arcsLeading.js";
import { arcOf, pairKey } from "../../project/knowledge.js";
import { openedGraph } from "../../state/answers.js";
import { draft, dropDraft, estimating, form, pick } from "../../state/effects.js";
import { knowledge } from "../../state/knowledge.js";
import { isOutdated, isStale, learnedArcs, result } from "../../state/learning.js";
import { fitCount, names } from "../../state/view.js";
import { learnedEdges } from "../shared/edges.js";
import { timedArrow, withDelay } from "../shared/later.js";
import { effectNotes, resultNotes, STALE } from "../shared/notes.js";
import { PictureButtons } from "../shared/PictureButtons.jsx";
import { nodes } from "../shared/placement.js";

/** @typedef {"instrument" | "front-door" | "causal" | "confounding" | "confounded"} PathKind */

const ROUTE_TONE = "expert-2";

/** @type {({ kind: PathKind, label: string } & Pick<CanvasEdge, "head" | "line" | "tone" | "weight">)[]} */
const PATHS = [
  { kind: "instrument", label: "Instrument", head: "arrow", line: "solid", tone: ROUTE_TONE, weight: 0.8 },
  { kind: "front-door", label: "Front door", head: "arrow", line: "solid", tone: ROUTE_TONE, weight: 0.8 },
  { kind: "causal", label: "Carries the effect", head: "arrow", line: "solid", tone: "accent", weight: 0.8 },
  { kind: "confounding", label: "Confounds it", head: "arrow", line: "dashed", tone: "warn", weight: 0.5 },
  { kind: "confounded", label: "Unmeasured cause", head: "both", line: "dashed", tone: "warn", weight: 0.5 },
];

const arcs = computed(() => openedGraph.value?.arcs ?? learnedArcs.value);
const effect = computed(() => estimating.reply.value?.found);

/** The engine traces paths within a step. In a series the effect also takes the learned arrows through time. */
const paths = computed(() => {
  const found = effect.value;
  if (!found?.course?.length) return found?.adjustment;
  const directed = learnedArcs.value.filter(({ direction }) => direction !== "open").map(arcOf);
  const overTime = arcsLeading(directed, found.cause, found.outcome, found.adjustFor);
  return { ...found.adjustment, causal: [...found.adjustment.causal, ...overTime] };
});

/** @param {PathKind} kind */
function arcsOf(kind) {
  const route = effect.value?.route;
  if (kind === "instrument" || kind === "front-door") return route?.kind === kind ? route.arcs : [];
  return paths.value?.[kind] ?? [];
}

/** An arc of several kinds is drawn as the first. */
const litEdges = computed(() => {
  const shown = new Set(arcs.value.map(timedArrow));
  /** @type {Map<string, CanvasEdge>} */
  const lit = new Map();
  for (const { kind, label, ...look } of PATHS) {
    for (const arc of arcsOf(kind)) {
      const isArc = kind !== "confounded";
      const [id, faint] = [isArc ? `path${pairKey(arc)}` : confoundedId(arc), isArc && !shown.has(timedArrow(arc))];
      const title = `${label}: ${isArc ? timedArrow(arc) : `${arc.from} ↔ ${arc.to}`}${faint ? ", not in the network on show" : ""}`;
      if (!lit.has(id)) lit.set(id, withDelay({ ...arc, ...look, id, title, faint, meaning: label }));
    }
  }
  return lit;
});

const edges = computed(() => {
  const others = arcs.value.filter((arc) => !litEdges.value.has(`path${pairKey(arc)}`));
  return [
    ...learnedEdges(others).map((edge) => ({
      ...edge,
      weight: 0.2,
      meaning: undefined,
      ...(openedGraph.value && { title: arrow(edge) }),
    })),
    ...litEdges.value.values(),
  ];
});

const unlitPairs = computed(() =>
  knowledge.value.confounded?.filter((pair) => !litEdges.value.has(confoundedId(pair))),
);

/** @type {(name: string) => Partial<CanvasNode>} */
function marksOf(name) {
  const found = effect.value;
  if (name === form.value.cause) return { badge: "cause", tone: "accent" };
  if (name === form.value.outcome) return { badge: "outcome", tone: "accent" };
  if (name === found?.route?.variable) return { badge: found.route.kind.replace("-", " "), tone: ROUTE_TONE };
  if (found && intervalOf(found) && found.adjustFor.includes(name)) return { badge: "adjust", tone: "good" };
  return {};
}

const marked = computed(() => nodes.value.map((node) => ({ ...node, ...marksOf(node.name) })));
const highlight = computed(
  () => effect.value && { nodes: new Set(names.value), edges: new Set(litEdges.value.keys()) },
);

const entries = computed(() => {
  const lit = [...litEdges.value.values()];
  const pale = lit.filter(({ faint }) => faint).slice(0, 1);
  return [
    ...keyTo([
      ...edges.value.map((edge) => ({ ...edge, faint: false })),
      ...(unlitPairs.value ?? []).map(confoundedEdge),
    ]),
    ...pale.map((edge) => ({ sample: lineSample(edge), meaning: "Paler: possible, but not in the network on show" })),
  ];
});

export function PathCanvas() {
  const cause = draft.value?.cause;
  return (
    <Canvas
      label="Choose a cause, then an outcome"
      nodes={marked.value}
      edges={edges.value}
      confounded={unlitPairs.value}
      selection={cause ? { kind: "node", name: cause } : null}
      highlight={highlight.value}
      dimmed={isOutdated.value && !openedGraph.value}
      fitKey={`${fitCount.value} ${names.value.length}`}
      onSelect={(it) => (it?.kind === "node" ? pick(it.name) : dropDraft())}
    >
      <Key entries={entries.value} />
      {effect.value && (
        <div class="picture-buttons floating">
          <PictureButtons name="paths" scene={scene} />
        </div>
      )}
    </Canvas>
  );
}

function scene() {
  const learned = isStale.value ? undefined : result.value;
  const source = openedGraph.value
    ? [{ text: "Grey lines are the file’s other arrows." }]
    : learned && resultNotes(learned, "Grey lines are the other links found.");
  if (!source || !effect.value) throw new Error(STALE);
  return { canvas: <PathCanvas />, notes: [...effectNotes(effect.value), ...source] };
}
