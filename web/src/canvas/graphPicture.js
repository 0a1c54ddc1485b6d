// Makes a picture of a canvas: all of the graph, however it is panned and zoomed.
/** @import { Frame, Note } from "./caption.jsx" */
/** @import { Lane } from "../layout/types.js" */
import { h, render } from "preact";
import { addCaption } from "./caption.jsx";

const MARGIN = 20;
const LANE_LABEL_WIDTH = 56;
const SCREEN_ONLY = ".node-handle, .node-ring, .edge-grip, .edge-halo, .gesture";

/**
 * Draws a canvas out of sight, where it has no pointer over it and no focus, and takes its picture with its key.
 * @template Picture
 * @param {import("preact").ComponentChild} canvas
 * @param {Note[]} notes
 * @param {(svg: SVGSVGElement, frame: Frame) => Picture} take svgOf or pngOf
 */
export function pictureOfGraph(canvas, notes, take) {
  const host = document.body.appendChild(document.createElement("div"));
  Object.assign(host.style, { position: "fixed", left: "-200vw", width: "100vw", height: "100vh" });
  try {
    render(canvas, host);
    const graph = /** @type {SVGSVGElement} */ (host.querySelector(".canvas-graph"));
    for (const part of graph.querySelectorAll(SCREEN_ONLY)) part.remove();
    for (const part of [graph, ...graph.querySelectorAll("*")]) {
      for (const name of ["data-selected", "role", "aria-pressed", "aria-description"]) part.removeAttribute(name);
    }
    graph.setAttribute("role", "img");
    const lanes = lanesIn(host);
    const frame = addCaption(graph, frameOf(graph.getBBox(), lanes), [...host.querySelectorAll(".legend li")], notes);
    const backdrop = document.createElementNS("http://www.w3.org/2000/svg", "g");
    render(
      lanes.map((lane, i) => band(lane, i % 2 === 0, frame)),
      backdrop,
    );
    graph.prepend(backdrop);
    return take(graph, frame);
  } finally {
    render(null, host);
    host.remove();
  }
}

/** @type {(container: Element) => Lane[]} */
const lanesIn = (container) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (container.querySelectorAll(".canvas-lane"))].map(({ dataset, style }) => {
    const [top, height] = ["--top", "--height"].map((name) => Number.parseFloat(style.getPropertyValue(name)));
    return { label: dataset.lane ?? "", top, bottom: top + height };
  });

/** @type {(drawn: DOMRect, lanes: Lane[]) => Frame} */
function frameOf(drawn, lanes) {
  const x = Math.floor(drawn.x - MARGIN - (lanes.length > 0 ? LANE_LABEL_WIDTH : 0));
  const y = Math.floor(Math.min(drawn.y - MARGIN, ...lanes.map(({ top }) => top)));
  const bottom = Math.max(drawn.y + drawn.height + MARGIN, ...lanes.map(({ bottom }) => bottom));
  return { x, y, width: Math.ceil(drawn.x + drawn.width + MARGIN - x), height: Math.ceil(bottom - y) };
}

/** @type {(lane: Lane, isShaded: boolean, span: { x: number, width: number }) => import("preact").ComponentChild} */
const band = ({ label, top, bottom }, isShaded, { x, width }) => [
  h("rect", {
    x,
    y: top,
    width,
    height: bottom - top,
    style: { fill: "var(--ink)", fillOpacity: isShaded ? 0.03 : 0 },
  }),
  h("path", { d: `M${x} ${top}h${width}M${x} ${bottom}h${width}`, style: { stroke: "var(--line)" } }),
  h("text", { x: x + 12, y: top + 20, style: { fill: "var(--muted)", fontSize: "11px", fontWeight: 600 } }, label),
];
