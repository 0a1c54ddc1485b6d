// Keeps the identity of the knowledge that learning depends on, so that results can be cached by it.
/** @import { Belief, Knowledge } from "../engine/protocol" */
import { computed } from "@preact/signals";
import { project } from "./history.js";

/** @type {WeakMap<Belief[], WeakMap<string[][], Knowledge>>} */
const byBeliefsAndTiers = new WeakMap();

/** @type {Knowledge} */
let lastHeeded = { beliefs: [], tiers: [] };

/**
 * The beliefs and tiers, without the notes and unmeasured causes, which learning does not heed.
 * An edit that changes nothing else gives the same object, and so does Undo.
 */
export const heededKnowledge = computed(() => {
  const { beliefs, tiers } = project.value.knowledge;
  const byTiers = byBeliefsAndTiers.get(beliefs) ?? new WeakMap();
  const heeded = byTiers.get(tiers) ?? { beliefs: beliefs.map(({ note, ...belief }) => belief), tiers };
  if (byTiers.has(tiers) || JSON.stringify(heeded) !== JSON.stringify(lastHeeded)) lastHeeded = heeded;
  byBeliefsAndTiers.set(beliefs, byTiers.set(tiers, lastHeeded));
  return lastHeeded;
});
