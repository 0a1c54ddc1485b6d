/** @import { LearnedArc } from "../engine/protocol" */
import { computed, signal } from "@preact/signals";
import { result, shownArcs } from "./learning.js";

/** A link is sure from this probability or, under a search that gives none, from a gain of about the same odds. */
const [SURE, SURE_GAIN] = [0.95, 3];

/** In a smaller table a link is seldom both sure and slight, unless it is that of a rare state, which may matter. */
const LARGE_ROWS = 1000;

/** @param {LearnedArc} arc */
const isSure = ({ probability, source, gain }) =>
  probability ? probability >= SURE && source === "data" : gain >= SURE_GAIN;

export const isSlightHidden = signal(false);

/** The arcs that may be hidden: none, unless the table is large and sure of a slight one. */
export const slightArcs = computed(() => {
  const slight = shownArcs.value.filter(({ grade }) => grade === "slight");
  const isLarge = (result.value?.rows ?? 0) >= LARGE_ROWS;
  return new Set(isLarge && slight.some(isSure) ? slight : []);
});

/** What the Network tab draws and lists. What if, the report and exported networks keep the hidden arcs. */
export const drawnArcs = computed(() =>
  isSlightHidden.value ? shownArcs.value.filter((arc) => !slightArcs.value.has(arc)) : shownArcs.value,
);
