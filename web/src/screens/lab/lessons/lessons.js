// What the lessons say of their examples is held by engine/api/examples_test.go and by the browser tests.
import { BELIEFS, WRONG_EXPERT } from "./topics/beliefs.js";
import { CONFOUNDING, SEEING_AND_DOING } from "./topics/causes.js";
import { EQUIVALENCE } from "./topics/directions.js";
import { D_SEPARATION, TABLES } from "./topics/networks.js";
import { PC } from "./topics/pc.js";
import { LOCAL_OPTIMA, SCORES } from "./topics/scores.js";
import { RISING_CURVES } from "./topics/time.js";

/** In the order of a class. */
export const LESSONS = [
  TABLES,
  D_SEPARATION,
  EQUIVALENCE,
  PC,
  SCORES,
  LOCAL_OPTIMA,
  BELIEFS,
  WRONG_EXPERT,
  SEEING_AND_DOING,
  CONFOUNDING,
  RISING_CURVES,
];
