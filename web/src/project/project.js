/** @import { Data, Description, Knowledge, Settings } from "../engine/protocol" */
/** @import { Person } from "./experts.js" */
import { DEFAULTS } from "../base/defaults.js";
import { DEFAULT_EXPERT } from "./experts.js";

/** @typedef {{ x: number, y: number }} Point */

/**
 * The document: all that undo restores. It is never changed in place. A field is saved once api.Project has it too.
 * @typedef {object} Project
 * @property {string} title
 * @property {string} credit where an example comes from
 * @property {import("../engine/protocol").Heading} [report] the title and author of the report
 * @property {Data} data
 * @property {Description} table what the engine made of `data`
 * @property {Knowledge} knowledge
 * @property {Knowledge} aside beliefs and tier places of columns that are not in use
 * @property {import("../engine/protocol").Unsettled[]} [unsettled] rules from files that clashed with others, and count as softer beliefs for now
 * @property {Person[]} experts at least one, and all who hold a belief
 * @property {Map<string, Point>} positions empty until the first layout
 * @property {Settings} settings
 * @property {import("../engine/protocol").Arc[]} [truth] the graph that the table was drawn from, where that is known
 * @property {import("../engine/protocol").Arc[]} [drawing] the graph drawn by hand, which may mention variables that are gone
 * @property {import("../engine/protocol").EffectQuestion[]} [effects] the questions asked, which may mention variables that are gone
 * @property {number} level of the intervals of effects
 * @property {number} [pseudocount] imaginary rows spread over each table of the learned network; without it the tables borrow strength
 * @property {import("../engine/protocol").Condition[]} [conditions] what is observed and set in What if, which may mention variables or states that are gone
 * @property {import("../engine/protocol").LabSetup} [lab] the experiment that the user has designed
 * @property {import("../engine/protocol").NetworkText} [network] the opened network that the table was drawn from
 * @property {import("../engine/protocol").Blueprint} [blueprint] a network built by hand; then `data` is empty, and `table` lists its variables
 * @property {boolean} [prefersLearned] whether questions and exports are about the learned network, rather than that one
 */

/**
 * @param {Data} data
 * @param {Description} table
 * @returns {Project}
 */
export function newProject(data, table) {
  return {
    title: data.file.name,
    credit: "",
    report: undefined,
    data,
    table,
    knowledge: { beliefs: [], tiers: [] },
    aside: { beliefs: [], tiers: [] },
    unsettled: undefined,
    experts: [DEFAULT_EXPERT],
    positions: new Map(),
    settings: { seed: DEFAULTS.seed },
    truth: undefined,
    drawing: undefined,
    effects: undefined,
    level: 0.95,
    pseudocount: undefined,
    conditions: undefined,
    lab: undefined,
    network: undefined,
    blueprint: undefined,
    prefersLearned: undefined,
  };
}

/** The opened network, for as long as the table is its sample. Replacing the table drops the credit. @param {Project} project */
export const sampledNetwork = ({ network, credit }) => (credit ? network : undefined);

/** @param {Project} project */
export const variableNames = (project) => project.table.variables.map((variable) => variable.name);
