/** @import { Arc, Point } from "./types.js" */
import { cardSize } from "./cards.js";
import source from "./layout.worker.js?worker";

/** Width over height of the view to fill. */
const ASPECT = 760 / 520;

const workerUrl = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/**
 * Finds a centre for every node, off the main thread. The nodes of a tier lie in its lane, and
 * the others below all lanes.
 * @param {object} graph
 * @param {string[]} graph.nodes
 * @param {Arc[]} graph.arcs May hold cycles.
 * @param {string[][]} graph.tiers
 * @returns {Promise<Map<string, Point>>}
 */
export async function layout({ nodes, arcs, tiers }) {
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(`The graph could not be laid out: ${event.message}`));
      worker.postMessage({ sizes: new Map(nodes.map((name) => [name, cardSize(name)])), arcs, tiers, aspect: ASPECT });
    });
  } finally {
    worker.terminate();
  }
}
