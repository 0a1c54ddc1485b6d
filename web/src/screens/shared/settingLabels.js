/** The settings that only some searches, scores and priors take. */
export const SETTING_LABELS = {
  order: "Order of variables",
  population: "Graphs in the population",
  rounds: "Rounds",
  alpha: "Level of the tests (α)",
  iss: "Imaginary sample size",
  kappa: "Factor per differing arc (κ)",
  weight: "Weight of beliefs (c)",
  noDecay: "Beliefs fade as rows grow",
  decay: "Rows to fade over (φ)",
  maxParents: "Most parents",
  effort: "Length of run (×)",
};
