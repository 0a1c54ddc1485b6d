/** @import { CanvasEdge, CanvasProps } from "../../../canvas/types.js" */
/** @import { Arc } from "../../../engine/protocol" */
import { computed } from "@preact/signals";
import { Canvas } from "../../../canvas/Canvas.jsx";
import { lanesFor } from "../../../canvas/lanes.js";
import { pairKey } from "../../../project/knowledge.js";
import { positions } from "../../../state/arrangement.js";
import { knowledge, moveNode } from "../../../state/knowledge.js";
import { fitCount, names } from "../../../state/view.js";
import { arrow } from "../../../widgets/words.js";
import "./watch.css";

const nodes = computed(() => names.value.map((name) => ({ name, x: 0, y: 0, ...positions.value.get(name) })));
const lanes = computed(() => lanesFor(knowledge.value.tiers.length));

/** @type {(arc: Arc) => CanvasEdge} */
export const plainEdge = ({ from, to }) => ({
  id: `arc${pairKey({ from, to })}`,
  from,
  to,
  head: "arrow",
  line: "solid",
  weight: 0.35,
  tone: "ink",
  title: arrow({ from, to }),
});

/** The project's variables, where the Network tab has them. @param {Omit<CanvasProps, "nodes">} props */
export function Board(props) {
  return (
    <div class="viewport">
      <Canvas nodes={nodes.value} lanes={lanes.value} fitKey={fitCount.value} onMove={moveNode} {...props} />
    </div>
  );
}
