/** @import { CanvasEdge, CanvasProps } from "../../../canvas/types.js" */
/** @import { Arc } from "../../../engine/protocol" */

import { arrow } from "../../../base/words.js";
import { Canvas } from "../../../canvas/Canvas.jsx";
import { pairKey } from "../../../project/knowledge.js";
import { moveNode } from "../../../state/knowledge.js";
import { fitCount } from "../../../state/view.js";
import { lanes, nodes } from "../../shared/placement.js";
import "./watch.css";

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
