import { project } from "../../state/history.js";
import { Field, Select } from "../../widgets/fields.jsx";

/** @typedef {{ label: string, value: string | undefined, onChange: (value: string | undefined) => void }} Control */

/** @param {string} variable */
export const statesOf = (variable) => project.value.table.variables.find(({ name }) => name === variable)?.states ?? [];

/**
 * A value that the table no longer has stays on show, beside the refusal that names it.
 * @param {Control & { among: string[], unset?: string, blank?: string, labelOf?: (name: string) => string }} props
 *   `unset` stands in until there is a value, and `blank` is a choice of none that is always on offer
 */
export function Choice({ label, value, among, unset = "Choose…", blank, labelOf = String, onChange }) {
  const choices = [
    ...(blank || !value ? [{ name: "", label: blank ?? unset }] : []),
    ...(value && !among.includes(value) ? [{ name: value, label: `${value} (gone)` }] : []),
    ...among.map((name) => ({ name, label: labelOf(name) })),
  ];
  return (
    <Field label={label}>
      <Select value={value ?? ""} choices={choices} onChange={(name) => onChange(name || undefined)} />
    </Field>
  );
}
