// How the page words and draws a link with a lag.
/** @import { CanvasEdge } from "../../canvas/types.js" */
/** @import { Arc } from "../../engine/protocol" */
import { arrow, capitalised, counted, howSoon } from "../../base/words.js";
import { marksOf } from "../../canvas/Tag.jsx";
import { lags, stepUnit } from "../../state/time.js";

/** Ends a phrase about a link with its lag, if it has one. @param {Pick<Arc, "lag">} link */
export const later = ({ lag }) => (lag ? `, ${howSoon(lag, stepUnit.value)}` : "");

/** The same, but in a table with time a link within a step says so too. @param {Pick<Arc, "lag">} link */
export const when = ({ lag = 0 }) => (lag || lags.value ? ` ${howSoon(lag, stepUnit.value)}` : "");

/** @param {Arc} arc */
export const timedArrow = (arc) => arrow(arc) + later(arc);

/** Opens an edge's tag with its lag, if it has one. @type {(edge: CanvasEdge) => CanvasEdge} */
export const withDelay = (edge) =>
  edge.lag ? { ...edge, label: [{ text: counted(edge.lag, stepUnit.value), tone: "ink" }, ...marksOf(edge)] } : edge;

/** The table's lags for a list to choose from, and any longer one that a belief has. */
export const lagChoices = (held = 0) =>
  [...new Set([...Array(lags.value + 1).keys(), held])].map((lag) => ({
    name: String(lag),
    label: capitalised(howSoon(lag, stepUnit.value)),
  }));
