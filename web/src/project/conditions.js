/** @import { Variable } from "../engine/protocol" */
/** @import { Project } from "./project.js" */

/**
 * What if's conditions after a change of the data, under the new names of their variables and states.
 * @type {(before: Project, after: Pick<Project, "data" | "table">, newNames: Map<string, string>) => Project["conditions"]}
 */
export function followedConditions(before, after, newNames) {
  return before.conditions?.map(({ variable, state, mode }) => {
    const name = newNames.get(variable) ?? variable;
    const [earlier, later] = [statesOf(before.table.variables, variable), statesOf(after.table.variables, name)];
    const isSameFile = before.data.file === after.data.file;
    return { variable: name, state: isSameFile ? followedState(state, earlier, later) : state, mode };
  });
}

/** @type {(variables: Variable[], name: string) => string[]} */
const statesOf = (variables, name) => variables.find((variable) => variable.name === name)?.states ?? [];

/** A state was renamed if it alone left, and one alone came. @type {(state: string, earlier: string[], later: string[]) => string} */
function followedState(state, earlier, later) {
  const [left, came] = [earlier.filter((it) => !later.includes(it)), later.filter((it) => !earlier.includes(it))];
  return left.length === 1 && came.length === 1 && left[0] === state ? came[0] : state;
}
