/** @import { ComponentChildren } from "preact" */
import { useId } from "preact/hooks";
import { groups } from "../base/groups.js";
import { readAmount, readNumber } from "../base/words.js";

/**
 * A text input that reports on Enter or on leaving. It shows `value` again unless `value` then changes.
 * A new `value` never replaces what is being typed.
 * @param {object} props
 * @param {string} props.value
 * @param {(text: string) => string | undefined} [props.check] says what is wrong with a text
 * @param {(text: string) => unknown} props.onCommit
 * @param {string} [props.label] where no Field names it
 * @param {string} [props.placeholder]
 * @param {boolean} [props.numeric]
 * @param {boolean} [props.focused] takes the focus when it appears
 */
export function TextInput({ value, check, onCommit, label, placeholder, numeric, focused }) {
  return (
    <input
      type="text"
      class={numeric ? "numeric" : undefined}
      inputMode={numeric ? "decimal" : undefined}
      aria-label={label}
      placeholder={placeholder}
      defaultValue={value}
      onInput={({ currentTarget: input }) => input.setCustomValidity("")}
      onChange={async ({ currentTarget: input }) => {
        input.setCustomValidity(check?.(input.value) ?? "");
        if (!input.reportValidity()) return;
        await onCommit(input.value);
        input.value = input.defaultValue;
      }}
      ref={(input) => {
        if (!input || input.dataset.shown === value) return;
        const hasFocus = input === document.activeElement;
        const isBeingTyped = hasFocus && input.value !== input.dataset.shown;
        const isSelected = hasFocus && input.selectionStart !== input.selectionEnd;
        input.dataset.shown = value;
        if (isBeingTyped) return;
        input.value = value;
        input.setCustomValidity("");
        if (focused) input.focus();
        if (focused || isSelected) input.select();
      }}
    />
  );
}

/**
 * @param {object} props
 * @param {number | undefined} props.value
 * @param {number} props.min
 * @param {number} props.max
 * @param {boolean} [props.whole]
 * @param {(text: string) => number} [props.read]
 * @param {(value: number) => string} [props.write]
 * @param {string} [props.label]
 * @param {string} [props.placeholder]
 * @param {(value: number) => unknown} props.onCommit
 */
export function NumberInput({
  value,
  min,
  max,
  whole,
  read = whole ? readAmount : readNumber,
  write = String,
  onCommit,
  ...rest
}) {
  const isValid = (/** @type {number} */ n) => n >= min && n <= max && (!whole || Number.isInteger(n));
  return (
    <TextInput
      numeric
      value={value === undefined ? "" : write(value)}
      check={(text) =>
        isValid(read(text)) ? undefined : `Give a ${whole ? "whole " : ""}number from ${min} to ${max}.`
      }
      onCommit={(text) => onCommit(read(text))}
      {...rest}
    />
  );
}

/**
 * @template {string} Name
 * @typedef {{ value: Name | undefined, choices: { name: Name, label: string, group?: string }[], onChange: (name: Name) => unknown }} Choosing
 */

/**
 * @template {string} Name
 * @param {Choosing<Name> & { label?: string }} props
 */
export function Select({ value, choices, onChange, label }) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(/** @type {Name} */ (event.currentTarget.value))}
    >
      {groups(choices, ({ group }) => group).map((members) => {
        const [{ group }] = members;
        const options = members.map((choice) => (
          <option key={choice.name} value={choice.name}>
            {choice.label}
          </option>
        ));
        return group ? (
          <optgroup key={group} label={group}>
            {options}
          </optgroup>
        ) : (
          options
        );
      })}
    </select>
  );
}

/**
 * A few choices, all in view.
 * @template {string} Name
 * @param {Choosing<Name> & { label: string }} props
 */
export function Segmented({ value, choices, onChange, label }) {
  const group = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.name} class={choice.name === value ? "chosen" : undefined}>
          <input type="radio" name={group} checked={choice.name === value} onChange={() => onChange(choice.name)} />
          {choice.label}
        </label>
      ))}
    </div>
  );
}

/** Names the control inside it. @param {{ label: ComponentChildren, children: ComponentChildren }} props */
export function Field({ label, children }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** `onChange` may resolve to false, to refuse. @param {{ label: string, checked: boolean, onChange: (checked: boolean) => unknown }} props */
export function Checkbox({ label, checked, onChange }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={async ({ currentTarget: input }) => {
          if ((await onChange(input.checked)) === false) input.checked = checked;
        }}
      />
      {label}
    </label>
  );
}

/**
 * Any number of some names, which keep their order.
 * @param {{ label: string, among: string[], ticked: string[], onChange: (ticked: string[]) => unknown }} props
 */
export function Checklist({ label, among, ticked, onChange }) {
  return (
    <fieldset class="checklist">
      <legend>{label}</legend>
      <div>
        {among.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={ticked.includes(name)}
            onChange={(isTicked) => onChange(among.filter((it) => (it === name ? isTicked : ticked.includes(it))))}
          />
        ))}
      </div>
    </fieldset>
  );
}
