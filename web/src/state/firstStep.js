// The question about order that greets a user's own table.
/** @import { FirstOrder } from "../project/firstOrder.js" */
import { computed, signal } from "@preact/signals";
import { tiersOf } from "../project/firstOrder.js";
import { tidy } from "./arrangement.js";
import { lastGesture, origin } from "./history.js";
import { editKnowledge, knowledge } from "./knowledge.js";
import { result } from "./learning.js";
import { learn } from "./relearning.js";
import { names } from "./view.js";

const asked = signal(/** @type {{ origin: symbol, order: FirstOrder } | undefined} */ (undefined));

/** The answers so far, while the step is on show. Tiers end it, and undoing them brings it back. */
export const firstOrder = computed(() => {
  const isDue = asked.value?.origin === origin.value && knowledge.value.tiers.length === 0 && names.value.length > 1;
  if (!isDue || !asked.value) return undefined;
  const { first, outcome = "", rest } = asked.value.order;
  const isPresent = (/** @type {string} */ name) => names.value.includes(name);
  return { first: first.filter(isPresent), ...(isPresent(outcome) && { outcome, rest }) };
});

/** Asks the user what came first in the project that is open now. */
export function offerFirstStep() {
  asked.value = { origin: origin.value, order: { first: [] } };
}

export function skipFirstStep() {
  asked.value = undefined;
}

/** @param {Partial<FirstOrder>} changes */
export function answerFirstStep(changes) {
  if (firstOrder.value) asked.value = { origin: origin.value, order: { ...firstOrder.value, ...changes } };
}

/** Writes the tiers and lays the network out, as one undo step, and learns again. @param {FirstOrder} order */
export async function saveFirstStep(order) {
  const [label, gesture, tiers] = ["saying what came first", Symbol(), tiersOf(order, names.value)];
  if (!(await editKnowledge(label, (known) => ({ ...known, tiers }), { gesture }))) return;
  const learned = learn();
  if (!result.value) await learned; // a layout needs arcs
  if (lastGesture.value === gesture) await tidy(label, gesture);
}
