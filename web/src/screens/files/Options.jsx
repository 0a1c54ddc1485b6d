import { useId } from "preact/hooks";
import "./files.css";

/**
 * A choice among a few things that each need a line of explanation.
 * @template {{ name: string, label: string, hint: string }} Option
 * @param {{ label: string, options: Option[], chosen: Option, onChange: (name: Option["name"]) => void }} props
 */
export function Options({ label, options, chosen, onChange }) {
  const group = useId();
  return (
    <div class="file-options" role="radiogroup" aria-label={label}>
      {options.map(({ name, label, hint }) => (
        <label key={name} class={name === chosen.name ? "chosen" : undefined}>
          <input type="radio" name={group} checked={name === chosen.name} onChange={() => onChange(name)} />
          <strong>{label}</strong>
          <small>{hint}</small>
        </label>
      ))}
    </div>
  );
}
