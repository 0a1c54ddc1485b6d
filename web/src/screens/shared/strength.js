/** @import { LearnedArc } from "../../engine/protocol" */
import { decimal } from "../../base/words.js";

export const STRENGTH_MEANING =
  "Strength runs from 0 to 1, and allows for the other arrows into the same variable (partial correlation).";

/** Nothing, if it could not be measured. @param {LearnedArc} arc */
export const strengthOf = ({ grade, strength }) => grade && `${grade} (${decimal(strength, 2)})`;
