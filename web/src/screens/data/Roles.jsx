/** @import { Inspection } from "../../engine/protocol" */
/** @import { Role } from "../../project/roles.js" */
import { counted } from "../../base/words.js";
import { fileColumns } from "../../project/recipe.js";
import { guessedRoles, MAX_LAGS, ROW_ORDER, roleQuestions, sourceOf, takenFor } from "../../project/roles.js";
import { editRecipe } from "../../state/data.js";
import { Button } from "../../widgets/buttons.jsx";
import { Field, Select } from "../../widgets/fields.jsx";
import { Section } from "../../widgets/panels.jsx";

const FIELDS = /** @type {const} */ ([
  ["groups", "Groups"],
  ["time", "Time"],
  ["weights", "Weights"],
  ["counts", "Counts"],
  ["interventions", "Was set"],
]);

/** @type {(role: (typeof FIELDS)[number][0], source: string) => Promise<void>} */
const setRole = (role, source) => editRecipe(`the column of ${role}`, { [role]: source });

/** The columns that describe the rows. @param {{ found: Inspection }} props */
export function Roles({ found }) {
  const sources = Object.fromEntries(FIELDS.map(([role]) => [role, sourceOf(found, role)]));
  const columns = fileColumns(found).map(({ recipe: { source, name = source } }) => ({ name: source, label: name }));
  const choicesFor = (/** @type {string} */ role) => [
    { name: "", label: "No column" },
    ...(role === "time" ? [{ name: ROW_ORDER, label: "The order of the rows" }] : []),
    ...columns.filter(({ name }) => name === sources[role] || !Object.values(sources).includes(name)),
  ];
  return (
    <Section title="About the rows">
      {FIELDS.map(([role, label]) => [
        <Field key={role} label={label}>
          <Select value={sources[role]} choices={choicesFor(role)} onChange={(source) => setRole(role, source)} />
        </Field>,
        role === "time" && <Lags key="lags" found={found} />,
      ])}
      <p class="hint">
        Which plot or patient a row is of, and when; its survey weight; how many cases it stands for; and which
        variables an experiment set in it.
      </p>
    </Section>
  );
}

/** @param {{ found: Inspection }} props */
function Lags({ found: { roles: { lags, unit } = {} } }) {
  if (!unit) return null;
  const choices = Array.from({ length: MAX_LAGS }, (_, i) => ({
    name: String(i + 1),
    label: `Up to ${counted(i + 1, unit)}`,
  }));
  return (
    <Field label="Lags">
      <Select
        value={String(lags)}
        choices={choices}
        onChange={(chosen) => editRecipe("the lags", { lags: Number(chosen) })}
      />
    </Field>
  );
}

/** Takes a role from its column. @param {{ role: Role }} props */
export const Decline = ({ role }) => <Button onClick={() => setRole(role, "")}>{`No ${role}`}</Button>;

const ANSWERS = {
  groups: ["Take as groups", "No groups"],
  time: ["They are in time order", "They are no series"],
  weights: ["Use as weights", "It is a variable"],
};

/** Shows the guesses about roles, and asks where the rows leave a doubt. @param {{ found: Inspection }} props */
export function RoleCheck({ found }) {
  const guessed = guessedRoles(found);
  const confirmed = Object.fromEntries(guessed.map((role) => [role, sourceOf(found, role)]));
  return (
    <>
      {guessed.length > 0 && (
        <div class="callout finding-note toolbar">
          <p class="spacer">{`Credence takes ${takenFor(found, guessed)}.`}</p>
          <Button onClick={() => editRecipe("confirming the roles", confirmed)}>That is right</Button>
          {guessed.map((role) => (
            <Decline key={role} role={role} />
          ))}
        </div>
      )}
      {roleQuestions(found).map(({ role, source, text }) => (
        <div key={text} class="callout warn toolbar">
          <p class="spacer">{text}</p>
          <Button onClick={() => setRole(role, source)}>{ANSWERS[role][0]}</Button>
          <Button onClick={() => setRole(role, "")}>{ANSWERS[role][1]}</Button>
        </div>
      ))}
    </>
  );
}
