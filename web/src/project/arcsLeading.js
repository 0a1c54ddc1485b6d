/** @import { Arc } from "../engine/protocol" */

/**
 * The arcs on the ways from a cause to an outcome that pass through none of some variables. The graph may have loops.
 * @type {(arcs: Arc[], cause: string, outcome: string, blocked: string[]) => Arc[]}
 */
export function arcsLeading(arcs, cause, outcome, blocked) {
  const open = arcs.filter(({ from, to }) => from !== outcome && to !== cause && !blocked.includes(to));
  /** @type {(start: string, near: "from" | "to", far: "from" | "to") => Set<string>} */
  const reach = (start, near, far) => {
    const reached = new Set([start]);
    for (const name of reached) for (const arc of open) if (arc[near] === name) reached.add(arc[far]);
    return reached;
  };
  const [downstream, upstream] = [reach(cause, "from", "to"), reach(outcome, "to", "from")];
  return open.filter(({ from, to }) => downstream.has(from) && upstream.has(to));
}
