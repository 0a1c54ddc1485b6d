/** @import { CanvasEdge as Edge } from "../../canvas/types.js" */
/** @import { ComparedArc } from "../../project/truth.js" */

import { link } from "../../base/words.js";
import { pairKey } from "../../project/knowledge.js";
import { timedArrow, withDelay } from "../shared/later.js";

/** @satisfies {Record<ComparedArc["mark"], Pick<Edge, "tone" | "head" | "line" | "label">>} */
export const MARKS = {
  right: { tone: "good", head: "arrow", line: "solid" },
  reversed: { tone: "warn", head: "arrow", line: "solid", label: "reversed" },
  extra: { tone: "bad", head: "arrow", line: "solid", label: "extra" },
  missing: { tone: "muted", head: "arrow", line: "dashed" },
  open: { tone: "good", head: "open", line: "solid" },
};

/** @type {(arc: ComparedArc) => Edge} */
export const comparedEdge = ({ mark, isOpen, ...arc }) =>
  withDelay({
    ...arc,
    ...MARKS[mark],
    ...(isOpen && { head: "open" }),
    id: `marked${pairKey(arc)}`,
    weight: 0.4,
    title: mark === "open" ? `${link(arc)}: right, with the direction open` : `${timedArrow(arc)}: ${mark}`,
  });
