// Makes a picture of a canvas: all of the graph, however it is panned and zoomed.
/** @import { Lane } from "../layout/types.js" */
import { h, render } from "preact";

/** @typedef {{ x: number, y: number, width: number, height: number }} Frame placed by its top left corner */

const MARGIN = 20;
const LANE_LABEL_WIDTH = 56;
const SCREEN_ONLY = ".node-handle, .node-ring, .edge-grip, .edge-halo, .gesture";

/**
 * Works on a temporary copy, which has no pointer over it, no focus and no selection.
 * @template Picture
 * @param {Element} container holds one Canvas
 * @param {(svg: SVGSVGElement, frame: Frame) => Picture} take svgOf or pngOf
 */
export function pictureOfGraph(container, take) {
  const graph = /** @type {SVGSVGElement} */ (container.querySelector(".canvas-graph"));
  const copy = /** @type {SVGSVGElement} */ (graph.cloneNode(true));
  for (const part of copy.querySelectorAll(SCREEN_ONLY)) part.remove();
  for (const part of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of ["data-selected", "role", "aria-pressed", "aria-description"]) part.removeAttribute(name);
  }
  copy.setAttribute("role", "img");
  graph.after(copy);
  try {
    const lanes = lanesIn(container);
    const box = frameOf(copy.getBBox(), lanes);
    const backdrop = document.createElementNS("http://www.w3.org/2000/svg", "g");
    render(
      lanes.map((lane, i) => band(lane, i % 2 === 0, box)),
      backdrop,
    );
    copy.prepend(backdrop);
    return take(copy, box);
  } finally {
    copy.remove();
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
