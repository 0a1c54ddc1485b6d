// The columns that say how the rows belong together: in groups, in time, or with survey weights.
/** @import { ColumnReport, Description, Inspection, Recipe, Roles } from "../engine/protocol" */
import { counted, listed } from "../base/words.js";

/** @typedef {"groups" | "time" | "weights"} Role */

/** @type {Role[]} */
export const ROLES = ["groups", "time", "weights"];

/** The roles that a column can have, each a field of the recipe. */
export const ALL_ROLES = /** @type {const} */ ([...ROLES, "counts", "interventions"]);

/** @typedef {(typeof ALL_ROLES)[number]} AnyRole */

/** Stands for the column of time where each row simply follows the one above. */
export const ROW_ORDER = "(row order)";

/** The most steps back that a cause may lie. */
export const MAX_LAGS = 12;

const NOUNS = {
  groups: "the groups",
  time: "the time",
  weights: "survey weights",
  counts: "counts of cases",
  interventions: "what was set",
};

/** @param {ColumnReport} column */
export const roleOf = ({ setAside }) => ROLES.find((role) => role === setAside);

/** The source of the column that has a role, or "". @type {(found: Inspection, role: AnyRole) => string} */
export function sourceOf(found, role) {
  if (role === "counts" || role === "interventions") return found[role] ?? "";
  return (
    found.columns.find(({ setAside }) => setAside === role)?.recipe.source ?? (found.roles?.[role] ? ROW_ORDER : "")
  );
}

/** The roles that are guesses, less any that were in force before. @type {(table: Description, before?: Roles) => Role[]} */
export const guessedRoles = ({ noteDetails = [], roles }, before = {}) =>
  ROLES.filter(
    (role) => roles?.[role] !== before[role] && noteDetails.some((note) => note.kind === "role" && note.role === role),
  );

/** The questions about roles that the rows may need. @param {Description} table */
export const roleQuestions = ({ noteDetails = [] }) =>
  noteDetails.flatMap(({ kind, role, source = "", text }) =>
    kind === "maybe-role" && role ? [{ role, source, text }] : [],
  );

/** Completes "Credence takes …". @type {(table: Description, some: Role[]) => string} */
export const takenFor = ({ roles }, some) => listed(some.map((role) => `“${roles?.[role]}” for ${NOUNS[role]}`));

/** Says which roles have come or gone between two readings, other than by the recipe's choice, or is "". @type {(before: Inspection, after: Inspection, recipe?: Recipe) => string} */
export function changedGuesses(before, after, recipe = {}) {
  /** @type {(found: Inspection, role: AnyRole) => string} */
  const nameOf = (found, role) => {
    const source = sourceOf(found, role);
    return found.columns.find(({ recipe }) => recipe.source === source)?.recipe.name ?? source;
  };
  const changed = ALL_ROLES.filter(
    (role) =>
      recipe[role] === undefined &&
      sourceOf(before, role) !== sourceOf(after, role) &&
      nameOf(before, role) !== nameOf(after, role),
  );
  /** @type {(verb: string, found: Inspection, some: AnyRole[]) => string[]} */
  const clause = (verb, found, some) =>
    some.length > 0 ? [`${verb} ${listed(some.map((role) => `“${nameOf(found, role)}” for ${NOUNS[role]}`))}`] : [];
  const come = changed.filter((role) => sourceOf(after, role));
  const gone = changed.filter((role) => !sourceOf(after, role));
  const clauses = [...clause("now takes", after, come), ...clause("no longer takes", before, gone)];
  return clauses.length > 0 ? `Credence ${clauses.join(", and ")}.` : "";
}

/** A word or two for each role in force. @param {Description} table */
export const rolesInBrief = ({ roles: { groupCount, unit, weights } = {} }) => [
  ...(groupCount ? [counted(groupCount, "group")] : []),
  ...(unit ? [unit === "step" ? "over time" : `by ${unit}`] : []),
  ...(weights ? ["weighted"] : []),
];
