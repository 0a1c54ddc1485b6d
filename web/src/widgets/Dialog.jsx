/** @import { ComponentChildren } from "preact" */
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import "./overlays.css";

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {object} props
 * @param {string} props.title
 * @param {boolean} [props.wide]
 * @param {() => unknown} props.onClose asked for with Escape
 * @param {ComponentChildren} props.buttons
 * @param {ComponentChildren} props.children
 */
export function Dialog({ title, wide, onClose, buttons, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // gives the focus back
  }, []);
  return (
    <dialog ref={dialog} class={`dialog floating stack ${wide ? "wide" : ""}`} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <footer class="toolbar">{buttons}</footer>
    </dialog>
  );
}
