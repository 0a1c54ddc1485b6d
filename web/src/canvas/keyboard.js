/** @import { CanvasProps } from "./types.js" */
/** @import { Box } from "../layout/types.js" */
import { nearestToward } from "../layout/geometry.js";
import { closestData } from "./useGestures.js";

const MOVE_STEP = 16;
const DIRECTIONS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);

/**
 * The handler of keys pressed on a node or an edge.
 * @param {CanvasProps} props
 * @param {Map<string, Box>} boxes
 * @param {{choose: (name: string) => void, startConnection: (name: string) => void}} gestures
 * @returns {(event: KeyboardEvent) => void}
 */
export function keyHandler({ edges, onSelect, onMove, onDelete }, boxes, gestures) {
  /** @type {(event: Event, mark: "node" | "edge", value: string) => void} */
  const focus = (event, mark, value) => {
    const graph = /** @type {Element} */ (event.currentTarget);
    const element = /** @type {SVGElement | null} */ (graph.querySelector(`[data-${mark}="${CSS.escape(value)}"]`));
    element?.focus({ preventScroll: true });
  };

  /** @type {(event: KeyboardEvent, name: string) => boolean} */
  const onNode = (event, name) => {
    const [box, direction] = [boxes.get(name), DIRECTIONS.get(event.key)];
    if (!box) return false;
    if (event.key === "Enter" || event.key === " ") gestures.choose(name);
    else if (event.key.toLowerCase() === "c") gestures.startConnection(name);
    else if (!direction) return false;
    else if (!event.shiftKey) focus(event, "node", nearestToward(boxes, box, direction) ?? name);
    else onMove?.(name, { x: box.x + MOVE_STEP * direction.x, y: box.y + MOVE_STEP * direction.y });
    return true;
  };

  /** @type {(event: KeyboardEvent, id: string) => boolean} */
  const onEdge = (event, id) => {
    const index = edges.findIndex((edge) => edge.id === id);
    const direction = DIRECTIONS.get(event.key);
    if (event.key === "Enter" || event.key === " ") onSelect({ kind: "edge", id });
    else if (direction)
      focus(event, "edge", edges[(index + direction.x + direction.y + edges.length) % edges.length].id);
    else if (onDelete && (event.key === "Delete" || event.key === "Backspace")) {
      focus(event, "node", edges[index].from);
      onDelete(id);
    } else return false;
    return true;
  };

  return (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || closestData(event, "control") !== undefined) return;
    if (event.key === "Escape") return onSelect(null);
    const [name, id] = [closestData(event, "node"), closestData(event, "edge")];
    if ((name !== undefined && onNode(event, name)) || (id !== undefined && onEdge(event, id))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
