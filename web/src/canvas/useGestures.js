/** @import { CanvasProps, Gesture } from "./types.js" */
/** @import { Box, Point } from "../layout/types.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contains, distance } from "../layout/geometry.js";

/** How far a pointer may slip, in screen pixels, and still click. */
const SLIP = { touch: 9, precise: 4 };
const DROP_MARGIN = 4;

/**
 * The value of a `data-` attribute on an event's target or around it.
 * @param {Event} event
 * @param {"node" | "edge" | "tag" | "grip" | "handle" | "control"} mark
 */
export function closestData(event, mark) {
  return /** @type {Element} */ (event.target).closest(`[data-${mark}]`)?.getAttribute(`data-${mark}`) ?? undefined;
}

/**
 * Turns pointer events into intents, and holds the gesture that is under way.
 * @param {CanvasProps} props
 * @param {Map<string, Box>} boxes
 * @param {(event: MouseEvent) => Point} locate
 */
export function useGestures({ edges, selection, onSelect, onConnect, onReconnect, onMove }, boxes, locate) {
  const [held, setGesture] = useState(/** @type {Gesture | null} */ (null));
  const gesture = held && boxes.has(held.anchor) && (onConnect || !held.pending) ? held : null;
  /** The pointer that is down on something draggable. */
  const press = useRef(/** @type {{id: number, at: Point, drag: (pointer: Point) => Gesture} | null} */ (null));
  /** Browsers end a drag with a click, which must not select. */
  const dragged = useRef(false);

  function cancel() {
    press.current = null;
    setGesture(null);
  }

  useLayoutEffect(() => {
    if (!gesture) return;
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      cancel();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, [gesture === null]);

  /** @type {(anchor: string, pointer: Point) => Gesture} */
  const aim = (anchor, pointer) => ({
    anchor,
    pointer,
    target: [...boxes].findLast(([name, box]) => name !== anchor && contains(box, pointer, DROP_MARGIN))?.[0],
  });

  /**
   * What dragging from this press would mean, if anything.
   * @param {PointerEvent} event
   * @returns {((pointer: Point) => Gesture) | undefined}
   */
  function dragFrom(event) {
    const end = closestData(event, "grip");
    const edge = edges.find(({ id }) => selection?.kind === "edge" && id === selection.id);
    if (edge && (end === "from" || end === "to")) {
      return (pointer) => ({ ...aim(end === "to" ? edge.from : edge.to, pointer), grip: { id: edge.id, end } });
    }
    const anchor = closestData(event, "node");
    const box = anchor === undefined ? undefined : boxes.get(anchor);
    if (anchor === undefined || !box || closestData(event, "control") !== undefined) return;
    if (closestData(event, "handle") !== undefined) return (pointer) => aim(anchor, pointer);
    const start = locate(event);
    return (pointer) => {
      const aimed = onConnect ? aim(anchor, pointer) : { anchor };
      if (aimed.target !== undefined || !onMove) return aimed;
      const ghost = { x: Math.round(box.x + pointer.x - start.x), y: Math.round(box.y + pointer.y - start.y) };
      return { ...aimed, ghost };
    };
  }

  /** @param {Gesture} ended */
  function finish({ anchor, target, ghost, grip }) {
    if (ghost) onMove?.(anchor, ghost);
    else if (target === undefined) return;
    else if (!grip) onConnect?.(anchor, target);
    else if (edges.find(({ id }) => id === grip.id)?.[grip.end] === target) return;
    else if (grip.end === "to") onReconnect?.(grip.id, anchor, target);
    else onReconnect?.(grip.id, target, anchor);
  }

  /**
   * Starts a connection that the next chosen node will end.
   * @param {string} anchor
   */
  function startConnection(anchor) {
    if (onConnect) setGesture({ anchor, pending: true });
  }

  /**
   * Ends the pending connection at a node, or else selects the node.
   * @param {string} name
   */
  function choose(name) {
    cancel();
    if (!gesture?.pending) onSelect({ kind: "node", name });
    else if (name !== gesture.anchor) onConnect?.(gesture.anchor, name);
  }

  /**
   * Points the pending connection at a node.
   * @param {string} name
   */
  function propose(name) {
    if (!gesture?.pending) return;
    setGesture({ anchor: gesture.anchor, pending: true, target: name === gesture.anchor ? undefined : name });
  }

  const handlers = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return cancel();
      dragged.current = false;
      const drag = dragFrom(event);
      if (!drag) return;
      press.current = { id: event.pointerId, at: { x: event.clientX, y: event.clientY }, drag };
      /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    },

    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (press.current?.id === event.pointerId) {
        const slip = event.pointerType === "touch" ? SLIP.touch : SLIP.precise;
        dragged.current ||= distance(press.current.at, { x: event.clientX, y: event.clientY }) > slip;
        if (dragged.current) setGesture(press.current.drag(locate(event)));
      } else if (gesture?.pending) {
        setGesture({ ...aim(gesture.anchor, locate(event)), pending: true });
      }
    },

    /** @param {PointerEvent} event */
    onPointerUp(event) {
      const drag = press.current?.drag;
      press.current = null;
      if (drag && dragged.current) {
        setGesture(null);
        finish(drag(locate(event)));
      }
      // The click, if the browser sends one, comes before this runs.
      setTimeout(() => {
        if (!press.current) dragged.current = false;
      });
    },

    onPointerCancel: cancel,

    /** @param {MouseEvent} event */
    onClick(event) {
      if (dragged.current || (closestData(event, "control") ?? closestData(event, "grip")) !== undefined) return;
      const [name, id] = [closestData(event, "node"), closestData(event, "edge") ?? closestData(event, "tag")];
      if (gesture?.pending) choose(name ?? gesture.target ?? gesture.anchor);
      else if (name === undefined) onSelect(id === undefined ? null : { kind: "edge", id });
      else if (closestData(event, "handle") === undefined) choose(name);
      else startConnection(name);
    },
  };

  return { gesture, handlers, startConnection, choose, propose };
}
