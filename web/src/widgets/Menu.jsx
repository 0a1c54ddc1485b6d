/** @import { LucideIcon } from "lucide-preact" */
import { ChevronDown } from "lucide-preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { rove } from "./roving.js";
import "./overlays.css";

/** @typedef {{ label: string, icon: LucideIcon, key?: string, aside?: string, disabled?: boolean, run: () => unknown }} MenuItem `aside` is a shortcut or a time */

/** A button that drops a list of commands, with a line between groups. @param {{ label: string, groups: MenuItem[][] }} props */
export function Menu({ label, groups }) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const id = useId();
  useLayoutEffect(
    () => /** @type {HTMLElement | undefined} */ (list.current?.querySelector(":enabled"))?.focus(),
    [isOpen],
  );

  function close() {
    opener.current?.focus();
    setOpen(false);
  }

  return (
    <div class="menu">
      <button
        ref={opener}
        id={id}
        type="button"
        class="button quiet"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onMouseDown={(event) => isOpen && event.preventDefault()} // losing the focus would close it, and the click reopen it
        onClick={() => (isOpen ? close() : setOpen(true))}
        onKeyDown={(event) => event.key === "ArrowDown" && setOpen(true)}
      >
        {label}
        <ChevronDown size={14} aria-hidden="true" />
      </button>
      {isOpen && (
        <div
          ref={list}
          class="floating"
          role="menu"
          tabIndex={-1}
          aria-labelledby={id}
          onKeyDown={(event) => (event.key === "Escape" ? close() : rove(event, "ArrowUp", "ArrowDown"))}
          onFocusOut={(event) =>
            setOpen(event.currentTarget.contains(/** @type {Node | null} */ (event.relatedTarget)))
          }
        >
          {groups.map((items, i) => [
            i > 0 && <hr key="line" />,
            items.map(({ label, key = label, icon: Icon, aside, disabled, run }) => (
              <button
                key={key}
                type="button"
                role="menuitem"
                tabIndex={-1}
                disabled={disabled}
                onClick={() => {
                  close();
                  run();
                }}
              >
                <Icon size={14} aria-hidden="true" />
                <span>{label}</span>
                {aside && <small>{aside}</small>}
              </button>
            )),
          ])}
        </div>
      )}
    </div>
  );
}
