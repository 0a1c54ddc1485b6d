/** @import { CanvasEdge } from "./types.js" */
/** @import { Arc } from "../layout/types.js" */

/** The id of a confounded pair's edge, for a selection or a highlight. It is the same both ways. @param {Arc} pair */
export const confoundedId = ({ from, to }) => `confounded${JSON.stringify([from, to].sort())}`;

/** An unmeasured common cause as DAGitty draws it: dashed, bowed, with two heads. @type {(pair: Arc) => CanvasEdge} */
export const confoundedEdge = ({ from, to }) => ({
  id: confoundedId({ from, to }),
  from,
  to,
  head: "both",
  line: "dashed",
  weight: 0.2,
  tone: "muted",
  meaning: "Unmeasured common cause",
  title: `${from} and ${to} may share an unmeasured cause`,
});
