/** @import { Box, Lane, Point } from "../layout/types.js" */
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { boundsOf, clamp } from "../layout/geometry.js";
import { freeRoom, LARGEST_FIT, overlaysOf } from "../layout/room.js";

/** How far from the edge a revealed card comes to lie. */
const MARGIN = { x: 28, y: 56 };
/** The last lane's foot holds no label, so it may lie under the key. */
const LANE_FOOT = 36;
const SCALE = { least: 0.04, most: 3 };

/** How long the view counts as moving after the wheel stops. Ending at once would repaint, and slow the next frame too. */
const WHEEL_REST_MS = 400;

/** Pointers on these do not pan. */
const DRAGGABLE = "[data-node], [data-grip]";

/**
 * Pan and zoom. The transform goes straight to the elements' styles, so neither renders anything.
 * The view fits when fitKey changes, and stays fitted through resizes until the user moves it.
 * @param {Map<string, Box>} boxes
 * @param {Lane[]} lanes
 * @param {unknown} fitKey
 */
export function useViewport(boxes, lanes, fitKey) {
  const content = useRef({ boxes, lanes });
  content.current = { boxes, lanes };
  const viewport = useMemo(() => createViewport(() => content.current), []);
  useLayoutEffect(viewport.attach, []);
  useLayoutEffect(viewport.fit, [fitKey, boxes.size === 0]);
  return viewport;
}

/** @param {() => {boxes: Map<string, Box>, lanes: Lane[]}} content */
function createViewport(content) {
  /** @type {{current: HTMLDivElement | null}} */
  const ref = { current: null };
  const frame = () => /** @type {HTMLDivElement} */ (ref.current);
  /** @type {import("d3-zoom").ZoomBehavior<HTMLDivElement, unknown>} */
  const behaviour = zoom();
  let fitted = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;

  behaviour
    .scaleExtent([SCALE.least, SCALE.most])
    .clickDistance(4)
    .filter((event) => event.type === "wheel" || (!event.button && !event.target.closest(DRAGGABLE)))
    .on("start", () => clearTimeout(resting))
    .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
      const [backdrop, graph] = /** @type {HTMLElement[]} */ ([...frame().children]);
      fitted = false;
      if (sourceEvent) frame().toggleAttribute("data-moving", true);
      graph.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      backdrop.style.setProperty("--pan-x", `${x}px`);
      backdrop.style.setProperty("--pan-y", `${y}px`);
      backdrop.style.setProperty("--zoom", `${k}`);
      // The dots thin out by halves, so that they look alike at every scale.
      backdrop.style.setProperty("--grid", `${(24 * k) / 2 ** Math.round(Math.log2(k))}px`);
    })
    .on("end", ({ sourceEvent }) => {
      const delay = sourceEvent?.type === "wheel" ? WHEEL_REST_MS : 0;
      resting = setTimeout(() => ref.current?.removeAttribute("data-moving"), delay);
    });

  const room = () => freeRoom(frame(), content().lanes.length > 0);

  function fit() {
    const { boxes, lanes } = content();
    if (boxes.size > 0 && frame().clientWidth > 0) {
      const cards = boundsOf([...boxes.values()]);
      const bands = lanes.map(({ top, bottom }) => ({
        ...cards,
        y: (top + bottom - LANE_FOOT) / 2,
        height: bottom - top - LANE_FOOT,
      }));
      const all = boundsOf([cards, ...bands]);
      const { x, y, width, height } = room();
      const scale = clamp(Math.min(width / all.width, height / all.height), SCALE.least, LARGEST_FIT);
      behaviour.transform(select(frame()), zoomIdentity.translate(x, y).scale(scale).translate(-all.x, -all.y));
    }
    fitted = true;
  }

  /** Whether a key or a toolbar lies over a card. */
  function isCardCovered() {
    const [transform, whole] = [zoomTransform(frame()), frame().getBoundingClientRect()];
    return overlaysOf(frame()).some((overlay) => {
      const { x, y, width, height } = overlay.getBoundingClientRect();
      const [cx, cy] = transform.invert([x + width / 2 - whole.x, y + height / 2 - whole.y]);
      return [...content().boxes.values()].some(
        (box) =>
          2 * Math.abs(box.x - cx) < box.width + width / transform.k &&
          2 * Math.abs(box.y - cy) < box.height + height / transform.k,
      );
    });
  }

  return {
    ref,
    fit,

    attach() {
      select(frame()).call(behaviour).on("dblclick.zoom", null);
      const observer = new ResizeObserver((resized) => {
        if (fitted && (resized.some(({ target }) => target === frame()) || isCardCovered())) fit();
      });
      for (const element of [frame(), ...overlaysOf(frame())]) observer.observe(element);
      return () => observer.disconnect();
    },

    /** @param {number} factor */
    zoomBy: (factor) => behaviour.scaleBy(select(frame()), factor),

    /**
     * Pans just far enough to show a box that is out of view.
     * @param {Box} box
     */
    reveal(box) {
      const transform = zoomTransform(frame());
      const { k } = transform;
      /** @type {(centre: number, half: number, side: number, margin: number) => number} */
      const pan = (centre, half, side, margin) =>
        centre >= half && centre <= side - half ? 0 : clamp(centre, half + margin, side - half - margin) - centre;
      const dx = pan(transform.applyX(box.x), (k * box.width) / 2, frame().clientWidth, MARGIN.x);
      const dy = pan(transform.applyY(box.y), (k * box.height) / 2, frame().clientHeight, MARGIN.y);
      if (dx || dy) behaviour.translateBy(select(frame()), dx / k, dy / k);
    },

    /**
     * Where a pointer is, in canvas coordinates.
     * @param {MouseEvent} event
     * @returns {Point}
     */
    locate({ clientX, clientY }) {
      const { left, top } = frame().getBoundingClientRect();
      const [x, y] = zoomTransform(frame()).invert([clientX - left, clientY - top]);
      return { x, y };
    },
  };
}
