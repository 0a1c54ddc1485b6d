/** @import { CanvasEdge } from "../../canvas/types.js" */
/** @import { Arc, Blueprint } from "../../engine/protocol" */
import { computed } from "@preact/signals";
import { ArrowLeftRight, FlaskConical, Plus, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { arrow, counted } from "../../base/words.js";
import { Canvas } from "../../canvas/Canvas.jsx";
import { offerBlueprint } from "../../commands/blueprint.js";
import { renameProject } from "../../commands/project.js";
import { arcsOf, withArcs } from "../../project/blueprint.js";
import { pairKey } from "../../project/knowledge.js";
import { tidy } from "../../state/arrangement.js";
import { addVariable, blueprint, chosenPlace, flaws, moveVariable, restructure } from "../../state/blueprint.js";
import { project } from "../../state/history.js";
import { notice } from "../../state/notices.js";
import { fitCount, names } from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Field, TextInput } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";
import { refusedEdge } from "../shared/edges.js";
import { nodes } from "../shared/placement.js";
import { VariableEditor } from "./VariableEditor.jsx";
import "./build.css";

/** @type {(arc: Arc) => CanvasEdge} */
const edgeOf = (arc) => ({
  ...arc,
  id: `arc${pairKey(arc)}`,
  head: "arrow",
  line: "solid",
  weight: 0.35,
  tone: "ink",
  title: arrow(arc),
  editable: true,
});

const drawn = computed(() => (blueprint.value ? arcsOf(blueprint.value).map(edgeOf) : []));
const cycle = computed(() => notice.value?.arcs ?? []);

const edges = computed(() => {
  const present = new Set(drawn.value.map(arrow));
  return [...drawn.value, ...cycle.value.filter((arc) => !present.has(arrow(arc))).map(refusedEdge)];
});

const invalidEdges = computed(() => {
  const atFault = new Set(cycle.value.map(arrow));
  return new Set(edges.value.filter((edge) => atFault.has(arrow(edge))).map(({ id }) => id));
});

const cards = computed(() =>
  nodes.value.map((node) =>
    flaws.value?.some(({ variable }) => variable === node.name)
      ? { ...node, badge: "to do", tone: /** @type {const} */ ("warn") }
      : node,
  ),
);

/** @param {string | undefined} id */
const arcOf = (id) => drawn.value.find((edge) => edge.id === id);

/** @type {(added: Arc, removed?: Arc) => unknown} */
const draw = (added, removed) => restructure(`drawing ${arrow(added)}`, (it) => withArcs(it, { added, removed }));

/** @type {(removed: Arc | undefined) => unknown} */
const erase = (removed) => removed && restructure(`deleting ${arrow(removed)}`, (it) => withArcs(it, { removed }));

/** The Network tab of a project that is built by hand. */
export function BuildScreen() {
  const it = blueprint.value;
  const [edgeId, setEdgeId] = useState(/** @type {string | undefined} */ (undefined));
  const added = useRef(-1);
  if (!it) return null;
  const v = chosenPlace.value;
  const node = v >= 0 ? it.nodes.at(v) : undefined;
  const arc = node ? undefined : arcOf(edgeId);

  async function add() {
    if (!(await addVariable())) return;
    added.current = names.value.length - 1;
    chosenPlace.value = added.current;
  }

  return (
    <div class="workspace build">
      <div class="stage">
        <div class="viewport">
          <div class="canvas-top toolbar">
            <Button look="primary" icon={Plus} onClick={add}>
              Add variable
            </Button>
            <div class="spacer" />
            <Button icon={FlaskConical} disabled={it.nodes.length === 0} onClick={offerBlueprint}>
              Sample or use in the Lab…
            </Button>
          </div>
          <Canvas
            label="Your network"
            nodes={cards.value}
            edges={edges.value}
            invalidEdges={invalidEdges.value}
            fitKey={fitCount.value}
            selection={node ? { kind: "node", name: node.name } : arc ? { kind: "edge", id: arc.id } : null}
            onSelect={(chosen) => {
              added.current = -1;
              setEdgeId(chosen?.kind === "edge" ? chosen.id : undefined);
              chosenPlace.value = chosen?.kind === "node" ? names.value.indexOf(chosen.name) : -1;
            }}
            onConnect={(from, to) => draw({ from, to })}
            onReconnect={(id, from, to) => draw({ from, to }, arcOf(id))}
            onDelete={(id) => erase(arcOf(id))}
            onMove={moveVariable}
            onTidy={it.nodes.length > 1 ? () => tidy() : undefined}
          />
        </div>
      </div>
      <aside class="inspector" aria-label="Inspector">
        {node && <VariableEditor key={v} blueprint={it} v={v} isNew={added.current === v} />}
        {arc && <ArcTools arc={arc} />}
        {!node && !arc && <Overview blueprint={it} />}
      </aside>
    </div>
  );
}

/** @param {{ arc: Arc }} props */
function ArcTools({ arc }) {
  return (
    <Section title={arrow(arc)}>
      <div class="toolbar">
        <Button icon={ArrowLeftRight} onClick={() => draw({ from: arc.to, to: arc.from }, arc)}>
          Reverse
        </Button>
        <Button icon={Trash2} onClick={() => erase(arc)}>
          Delete
        </Button>
      </div>
    </Section>
  );
}

/** @param {{ blueprint: Blueprint }} props */
function Overview({ blueprint }) {
  const left = flaws.value?.length;
  return (
    <>
      <div class="welcome">
        <p>
          <strong>Add variables</strong>, and drag one onto another to draw an arrow. Click a variable to name its
          states and type its probabilities.
        </p>
      </div>
      <Section title="Network">
        <Field label="Title">
          <TextInput
            value={project.value.title}
            check={(text) => (text.trim() ? undefined : "Give it a title.")}
            onCommit={renameProject}
          />
        </Field>
        {blueprint.nodes.length > 0 && left !== undefined && (
          <p class="hint">
            {left > 0
              ? `${counted(left, "row")} of probabilities to do.`
              : "Every row sums to 1. Ask it questions on the What if tab."}
          </p>
        )}
      </Section>
    </>
  );
}
