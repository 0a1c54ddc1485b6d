/** @import { CanvasEdge } from "../../canvas/types.js" */
/** @import { ComparedArc } from "../../project/truth.js" */
import { confoundedEdge } from "../../canvas/confounded.js";
import { Key, keyTo, lineSample } from "../../canvas/Key.jsx";
import { confounded } from "../../state/knowledge.js";
import { MARKS } from "./truthEdges.js";

/** @param {{ edges: CanvasEdge[] }} props */
export const Legend = ({ edges }) => <Key entries={keyTo([...edges, ...confounded.value.map(confoundedEdge)])} />;

/** The key of the Truth view, which counts each kind. @param {{ arcs: ComparedArc[] }} props */
export function Tally({ arcs }) {
  const entries = Object.entries(MARKS).flatMap(([name, look]) => {
    const count = arcs.filter(({ mark }) => mark === name).length;
    const meaning = name === "open" ? "right, with the direction open" : name;
    if (name === "open" && count === 0) return [];
    return [{ sample: lineSample(look), mark: { text: String(count), tone: look.tone }, meaning }];
  });
  return <Key label="Against the truth" entries={entries} />;
}
