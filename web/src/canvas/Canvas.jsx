/** @import { CanvasProps } from "./types.js" */
/** @import { Box, Curve, Lane } from "../layout/types.js" */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { cardSize } from "../layout/cards.js";
import { laneAt } from "../layout/lanes.js";
import { HEADED_ENDS } from "./Arrow.jsx";
import { Card } from "./Card.jsx";
import { Controls } from "./Controls.jsx";
import { confoundedEdge } from "./confounded.js";
import { Edge } from "./Edge.jsx";
import { keyHandler } from "./keyboard.js";
import { describe, Preview } from "./Preview.jsx";
import { createRouter } from "./routes.js";
import { Tag, tagSizes } from "./Tag.jsx";
import { placeTags } from "./tags.js";
import { closestData, useGestures } from "./useGestures.js";
import { useViewport } from "./useViewport.js";
import "./canvas.css";

/** More edges than this are drawn more simply while the view moves. */
const CROWDED_EDGES = 150;

const KEYS =
  "Arrow keys go from one to the next. Enter selects. C starts an arrow. Shift with an arrow key moves a variable. Delete removes an arrow.";

/**
 * Draws a graph and reports what the user means to do with it. It keeps only the view, the focus
 * and the gesture under way, and fills its parent, which must be positioned.
 * @param {CanvasProps} given
 */
export function Canvas({ confounded, ...given }) {
  const edges = useMemo(() => [...given.edges, ...(confounded ?? []).map(confoundedEdge)], [given.edges, confounded]);
  const props = { ...given, edges };
  const { nodes, detail, lanes = [], selection, highlight, invalidEdges } = props;
  const { boxes, routes, tags } = useGeometry(props);
  const viewport = useViewport(boxes, lanes, props.fitKey);
  const gestures = useGestures(props, boxes, viewport.locate);
  const { gesture } = gestures;
  const [focused, setFocused] = useState(/** @type {{name?: string, id?: string}} */ ({}));

  const selectedName = selection?.kind === "node" ? selection.name : undefined;
  const selectedId = selection?.kind === "edge" ? selection.id : undefined;
  const nodeStop = [focused.name, selectedName, nodes[0]?.name].find((name) => name !== undefined && boxes.has(name));
  const edgeStop = [focused.id, selectedId, ...routes.keys()].find((id) => id !== undefined && routes.has(id));
  const connectable = props.onConnect !== undefined;
  const editable = props.onReconnect && edges.find((edge) => edge.id === selectedId && edge.editable);
  const gripped = editable && routes.get(editable.id);
  const hoveredLane = gesture?.ghost && lanes[laneAt(lanes, gesture.ghost.y)];

  useLayoutEffect(() => {
    const box = selectedName !== undefined && boxes.get(selectedName);
    if (box) viewport.reveal(box);
  }, [selectedName]);

  /** @param {FocusEvent} event */
  function onFocusIn(event) {
    const [name, id] = [closestData(event, "node"), closestData(event, "edge")];
    setFocused({ name: name ?? focused.name, id: id ?? focused.id });
    if (!(/** @type {Element} */ (event.target).matches(":focus-visible"))) return;
    const box = name !== undefined && boxes.get(name);
    const route = id !== undefined && routes.get(id);
    if (route) viewport.reveal({ ...route.middle, width: 0, height: 0 });
    if (!box) return;
    viewport.reveal(box);
    gestures.propose(name);
  }

  // The layers are kept as they are while a gesture renders on every pointer move.
  const edgeLayer = useMemo(
    () =>
      edges.map((edge) => {
        const route = routes.get(edge.id);
        return (
          route && (
            <Edge
              key={edge.id}
              edge={edge}
              route={route}
              selected={edge.id === selectedId}
              faded={highlight?.edges.has(edge.id) === false}
              invalid={invalidEdges?.has(edge.id) === true}
              tabStop={edge.id === edgeStop}
            />
          )
        );
      }),
    [edges, routes, selectedId, highlight, invalidEdges, edgeStop],
  );
  const tagLayer = useMemo(
    () =>
      edges.map((edge) => {
        const box = tags.get(edge.id);
        return box && <Tag key={edge.id} edge={edge} box={box} faded={highlight?.edges.has(edge.id) === false} />;
      }),
    [tags, highlight],
  );
  const nodeLayer = useMemo(
    () =>
      nodes.map((node) => (
        <Card
          key={node.name}
          node={node}
          box={/** @type {Box} */ (boxes.get(node.name))}
          detail={detail}
          selected={node.name === selectedName}
          faded={highlight?.nodes.has(node.name) === false}
          connectable={connectable}
          tabStop={node.name === nodeStop}
        />
      )),
    [nodes, boxes, detail, selectedName, highlight, connectable, nodeStop],
  );

  return (
    <div
      class="canvas"
      data-crowded={props.edges.length > CROWDED_EDGES || undefined}
      data-gesture={gesture ? (gesture.pending ? "pending" : "drag") : undefined}
    >
      <div class="canvas-frame" ref={viewport.ref} {...gestures.handlers}>
        <Backdrop lanes={lanes} hovered={hoveredLane} />
        <div class="canvas-sheet">
          <svg
            class="canvas-graph"
            role="application"
            aria-label={props.label}
            aria-description={KEYS}
            tabindex={-1}
            onFocusIn={onFocusIn}
            onKeyDown={keyHandler(props, boxes, gestures)}
          >
            <g class="edges" data-dimmed={props.dimmed || undefined}>
              {edgeLayer}
            </g>
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: tags take no focus. */}
            <g class="tags" aria-hidden="true" data-dimmed={props.dimmed || undefined}>
              {tagLayer}
            </g>
            <g class="nodes">{nodeLayer}</g>
            {gripped && <Grips curve={gripped.curve} />}
            {gesture && <Preview gesture={gesture} boxes={boxes} />}
          </svg>
        </div>
      </div>
      {props.children}
      <Controls onZoom={viewport.zoomBy} onFit={viewport.fit} onTidy={props.onTidy} />
      <div class="canvas-hint" aria-live="polite">
        {gesture && describe(gesture, hoveredLane)}
      </div>
    </div>
  );
}

/**
 * The cards' boxes, and the edges' routes and tags. Routes are keyed by value, so a change of colour or
 * label routes nothing again.
 * @param {CanvasProps} props
 */
function useGeometry({ nodes, edges, detail }) {
  const boxes = useMemo(
    () => new Map(nodes.map(({ name, x, y }) => [name, { x, y, ...cardSize(name, detail) }])),
    [nodes, detail],
  );
  const shape = useMemo(
    () => JSON.stringify([[...boxes], edges.map(({ id, from, to }) => [id, from, to])]),
    [boxes, edges],
  );
  const routeEdges = useMemo(createRouter, []);
  const routes = useMemo(() => routeEdges(boxes, edges), [shape]);
  const tags = useMemo(() => {
    const lines = edges.flatMap(({ id, head }) => {
      const route = routes.get(id);
      return route ? [{ id, curve: route.curve, heads: HEADED_ENDS[head] }] : [];
    });
    return placeTags(tagSizes(edges), lines, [...boxes.values()]);
  }, [edges, routes]);
  return { boxes, routes, tags };
}

/**
 * The dot grid and the lanes, which span the view wherever it is panned.
 * @param {{lanes: Lane[], hovered?: Lane}} props
 */
function Backdrop({ lanes, hovered }) {
  return (
    <div class="canvas-backdrop">
      {lanes.map((lane) => (
        <div
          key={lane.top}
          class="canvas-lane"
          data-lane={lane.label}
          data-hovered={lane === hovered || undefined}
          style={{ "--top": `${lane.top}px`, "--height": `${lane.bottom - lane.top}px` }}
        >
          {lane.label}
        </div>
      ))}
    </div>
  );
}

/**
 * The handles at the ends of the selected edge.
 * @param {{curve: Curve}} props
 */
function Grips({ curve: [from, , , to] }) {
  return Object.entries({ from, to }).map(([end, { x, y }]) => (
    <g key={end} class="edge-grip" data-grip={end} transform={`translate(${x} ${y})`}>
      <title>Drag this end to another variable</title>
      <circle class="reach" r={11} />
      <circle r={4} />
    </g>
  ));
}
