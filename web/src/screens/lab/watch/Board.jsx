/** @import { CanvasEdge, CanvasNode, CanvasProps } from "../../../canvas/types.js" */
/** @import { Arc } from "../../../engine/protocol" */

import { Canvas } from "../../../canvas/Canvas.jsx";
import { arcOf, pairKey } from "../../../project/knowledge.js";
import { moveNode } from "../../../state/knowledge.js";
import { fitCount } from "../../../state/view.js";
import { timedArrow, withDelay } from "../../shared/later.js";
import { lanes, nodes } from "../../shared/placement.js";
import "./watch.css";

/** @type {(arc: Arc) => CanvasEdge} */
export const plainEdge = (arc) =>
  withDelay({
    id: `arc${pairKey(arc)}`,
    ...arcOf(arc),
    head: "arrow",
    line: "solid",
    weight: 0.35,
    tone: "ink",
    title: timedArrow(arc),
  });

/** An edge that a step has changed, or has just looked at. @type {(edge: CanvasEdge, label: string) => CanvasEdge} */
export const litEdge = (edge, label) => ({
  ...edge,
  label,
  title: `${edge.title}: ${label}`,
  ...(label === "removed" ? { tone: "bad", line: "dashed" } : { tone: "accent", weight: 1 }),
});

/**
 * The project's variables, where the Network tab has them.
 * @param {Omit<CanvasProps, "nodes"> & { marks?: Map<string, Pick<CanvasNode, "tone" | "badge">> }} props
 */
export function Board({ marks, ...props }) {
  const marked = marks ? nodes.value.map((node) => ({ ...node, ...marks.get(node.name) })) : nodes.value;
  return (
    <div class="viewport">
      <Canvas nodes={marked} lanes={lanes.value} fitKey={fitCount.value} onMove={moveNode} {...props} />
    </div>
  );
}
