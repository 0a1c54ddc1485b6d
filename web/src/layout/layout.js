/** @import { Arc, Point } from "./types.js" */
import { cardSize } from "./cards.js";
import source from "./layout.worker.js?worker";
import { freeRoom, USUAL_ROOM } from "./room.js";

const LEAST_SIDE = 200;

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
  const room = roomOnScreen(tiers.length > 0);
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = (event) => resolve(event.data);
      worker.onerror = (event) => reject(new Error(`The graph could not be laid out: ${event.message}`));
      worker.postMessage({ sizes: new Map(nodes.map((name) => [name, cardSize(name)])), arcs, tiers, room });
    });
  } finally {
    worker.terminate();
  }
}

/** That of the canvas on show, unless it is too small to lay a graph out for. @param {boolean} hasLanes */
function roomOnScreen(hasLanes) {
  const frame = document.querySelector("main .canvas-frame");
  const room = frame && freeRoom(frame, hasLanes);
  return room && Math.min(room.width, room.height) > LEAST_SIDE ? room : USUAL_ROOM;
}
