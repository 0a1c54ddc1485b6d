/** @import { ComponentChildren } from "preact" */
/** @import { Choosing } from "./fields.jsx" */
import { rove } from "./roving.js";
import "./tabs.css";

/**
 * @template {string} Name
 * @param {Choosing<Name> & { label: string }} props
 */
export function Tabs({ value, choices, onChange, label }) {
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => rove(event, "ArrowLeft", "ArrowRight")?.click()}
    >
      {choices.map(({ name, label }) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === value}
          aria-controls={name === value ? `panel-${name}` : undefined}
          tabIndex={name === value ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** What the tab of this name shows. @param {{ name: string, children: ComponentChildren }} props */
export function TabPanel({ name, children }) {
  return (
    <div class="tab-panel" role="tabpanel" id={`panel-${name}`} aria-labelledby={`tab-${name}`}>
      {children}
    </div>
  );
}
