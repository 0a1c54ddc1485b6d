/** @import { LucideIcon } from "lucide-preact" */
/** @import { ComponentChildren } from "preact" */

import { Trash2, X } from "lucide-preact";

/**
 * For a button that removes a row: the next row slides under the pointer, and a double click would take that too.
 * @type {(act: () => unknown) => (event: MouseEvent) => unknown}
 */
export const firstClickOnly = (act) => (event) => event.detail < 2 && act();

const REMOVING = [X, Trash2];

/** @param {{ icon: LucideIcon, label: string, title?: string, disabled?: boolean, onClick: () => unknown }} props */
export function IconButton({ icon: Icon, label, title = label, onClick, ...rest }) {
  const act = REMOVING.includes(Icon) ? firstClickOnly(onClick) : onClick;
  return (
    <button type="button" class="icon-button" aria-label={label} title={title} onClick={act} {...rest}>
      <Icon size={16} aria-hidden="true" />
    </button>
  );
}

/**
 * @param {object} props
 * @param {LucideIcon} [props.icon]
 * @param {"primary" | "quiet"} [props.look]
 * @param {string} [props.title]
 * @param {boolean} [props.disabled]
 * @param {() => unknown} props.onClick
 * @param {ComponentChildren} props.children
 */
export function Button({ icon: Icon, look, children, ...rest }) {
  return (
    <button type="button" class={`button ${look ?? ""}`} {...rest}>
      {Icon && <Icon size={14} aria-hidden="true" />}
      {children}
    </button>
  );
}

/** @param {{ icon: LucideIcon, label: string, look?: "quiet", onFiles: (files: File[]) => unknown }} props */
export function FileButton({ icon: Icon, label, look, onFiles }) {
  return (
    <label class={`button ${look ?? ""}`}>
      <Icon size={14} aria-hidden="true" />
      {label}
      <input
        type="file"
        class="visually-hidden"
        multiple
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) onFiles([...input.files]);
          input.value = "";
        }}
      />
      <span class="focus-ring" />
    </label>
  );
}
