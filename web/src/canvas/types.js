/** @import { Arc, Lane, Point, Size } from "../layout/types.js" */

/** @typedef {{kind: "node", name: string} | {kind: "edge", id: string} | null} Selection */

/**
 * The name of a CSS colour variable, without its dashes.
 * @typedef {"ink" | "accent" | "good" | "bad" | "warn" | "muted" | `expert-${number}`} Tone
 */

/**
 * @typedef {object} CanvasNode
 * @property {string} name
 * @property {number} x Of the centre.
 * @property {number} y
 * @property {boolean} [muted]
 * @property {string} [badge] Short text on the card's corner.
 * @property {Tone} [tone]
 */

/**
 * @typedef {object} CanvasEdge
 * @property {string} id
 * @property {string} from
 * @property {string} to
 * @property {number} [lag] Two strokes cross the line of an edge that has one.
 * @property {"arrow" | "open" | "both" | "bar"} head "open" has none; "both" also bows the line; "bar" has none, and denies a link.
 * @property {"solid" | "dashed" | "dotted" | "wavy"} line
 * @property {number} weight From 0 to 1, shown as width.
 * @property {Tone} tone
 * @property {string} title Accessible name and tooltip.
 * @property {string} [meaning] What the key says of such a line.
 * @property {string | Mark[]} [label] The tag on the line.
 * @property {boolean} [flagged] Its tag stands out as a warning.
 * @property {boolean} [editable] Whether its ends can be dragged while it is selected.
 * @property {boolean} [faint]
 * @property {boolean} [isProvisional] It stands for a link that learning is only likely to find.
 */

/**
 * A sign, an initial or a word in a tag.
 * @typedef {object} Mark
 * @property {string} text
 * @property {Tone} [tone]
 * @property {string} [meaning] What the key says of it.
 * @property {number} [rank] The key lists lower ranks first.
 * @property {boolean} [isMinor] It is left out where the whole tag finds no room.
 * @property {boolean} [isDivider] It stands only between other marks.
 */

/**
 * @typedef {object} KeyEntry
 * @property {string} meaning
 * @property {import("preact").ComponentChild} [sample] An SVG with a width, 12 pixels high.
 * @property {Mark} [mark]
 * @property {number} [rank]
 */

/**
 * A body under each card's title, drawn from its own top left corner.
 * Elements marked `data-control` in it keep their pointer and key events.
 * @typedef {object} Detail
 * @property {(name: string) => Size} size
 * @property {(name: string, tabStop: boolean) => import("preact").ComponentChildren} render Tab enters one card only.
 */

/**
 * @typedef {object} CanvasProps
 * @property {CanvasNode[]} nodes
 * @property {CanvasEdge[]} edges
 * @property {Arc[]} [confounded] Pairs that may share an unmeasured cause. `confoundedId` names their edges.
 * @property {Detail} [detail]
 * @property {Lane[]} [lanes]
 * @property {Selection} selection
 * @property {{nodes: Set<string>, edges: Set<string>} | null} [highlight] Everything else fades.
 * @property {Set<string>} [invalidEdges] Edges drawn as at fault.
 * @property {boolean} [dimmed] Fades the edges of a stale result.
 * @property {unknown} [fitKey] The view fits whenever this changes.
 * @property {string} label
 * @property {import("preact").ComponentChildren} [children] HTML overlays.
 * @property {(selection: Selection) => void} onSelect
 * @property {(from: string, to: string) => void} [onConnect]
 * @property {(id: string, from: string, to: string) => void} [onReconnect]
 * @property {(name: string, to: Point) => void} [onMove] Called once, when the gesture ends.
 * @property {(id: string) => void} [onDelete]
 * @property {() => void} [onTidy]
 */

/**
 * A gesture under way, and what it would do if it ended now.
 * @typedef {object} Gesture
 * @property {string} anchor The node that the rubber band is tied to.
 * @property {Point} [pointer]
 * @property {string} [target] The node that would be connected.
 * @property {Point} [ghost] Where the anchor would move to.
 * @property {{id: string, end: "from" | "to"}} [grip] The end of an edge that is being moved.
 * @property {boolean} [pending] Whether it waits for a click or a key, not for a release.
 */

export {};
