/** @import { Gesture } from "./types.js" */
/** @import { Box, Lane } from "../layout/types.js" */

import { contains } from "../layout/geometry.js";
import { Arrow } from "./Arrow.jsx";
import { Face, placeCard, Ring } from "./Card.jsx";
import { directCurve } from "./routes.js";

/**
 * Shows what a gesture would do: a rubber band, and a lit target or a ghost of the moved card.
 * @param {{gesture: Gesture, boxes: Map<string, Box>}} props
 */
export function Preview({ gesture: { anchor, pointer, target, ghost, grip }, boxes }) {
  const tied = boxes.get(anchor);
  if (!tied) return null;
  const lit = target === undefined ? undefined : boxes.get(target);
  const moved = ghost && { ...tied, ...ghost };
  const loose = lit ?? (pointer && (moved ?? { ...pointer, width: 0, height: 0 }));
  return (
    <g class="gesture">
      {[tied, lit].map(
        (box) =>
          box && (
            <g key={box === lit ? "target" : "anchor"} data-lit={box === lit || undefined} transform={placeCard(box)}>
              <Ring box={box} />
            </g>
          ),
      )}
      {loose && !contains(tied, loose, Math.min(loose.width, loose.height) / 2 + 8) && (
        <Arrow
          curve={grip?.end === "from" ? directCurve(loose, tied) : directCurve(tied, loose)}
          head="arrow"
          line={lit ? "solid" : "dashed"}
          weight={lit ? 0.7 : 0.25}
        />
      )}
      {moved && (
        <g class="node-ghost" transform={placeCard(moved)}>
          <Face name={anchor} box={moved} />
        </g>
      )}
    </g>
  );
}

/**
 * Says in words what a gesture would do.
 * @param {Gesture} gesture
 * @param {Lane} [lane] Under the ghost.
 */
export function describe({ anchor, pointer, target, ghost, grip, pending }, lane) {
  if (target !== undefined) {
    const arc = grip?.end === "from" ? `${target} → ${anchor}` : `${anchor} → ${target}`;
    if (!pending) return `Release to connect ${arc}`;
    return `${pointer ? "Click" : "Press Enter"} to connect ${arc}`;
  }
  if (pending) return `Choose where the arrow from ${anchor} ends. Esc cancels.`;
  if (!ghost) return pointer ? "Drop on a variable to connect. Esc cancels." : "";
  const move = lane ? `Release to place in ${lane.label}` : "Release to move here";
  return pointer ? `${move}, or drop on a variable to connect` : move;
}
