/** @import { ComponentChildren } from "preact" */
/** @import { Progress } from "../engine/protocol" */
import { Square } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { duration } from "../base/words.js";
import { Button } from "./buttons.jsx";

/** @param {{ title: ComponentChildren, tools?: ComponentChildren, children: ComponentChildren }} props */
export function Section({ title, tools, children }) {
  return (
    <section class="section">
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/**
 * A section that starts folded. It opens when `unfolds` turns true, and only the user folds it again.
 * @param {{ title: string, unfolds?: boolean, onToggle?: (isOpen: boolean) => void, children: ComponentChildren }} props
 */
export function Disclosure({ title, unfolds, onToggle, children }) {
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useLayoutEffect(() => {
    if (unfolds && details.current) details.current.open = true;
  }, [unfolds]);
  return (
    <details ref={details} class="disclosure" onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Appears only once work has lasted long enough to notice. @param {{ progress: Progress, onStop: () => void }} props */
export function ProgressBar({ progress, onStop }) {
  return (
    <div class="progress floating">
      <span>{progress.remaining ? `Up to about ${duration(progress.remaining)} left` : `${progress.stage}…`}</span>
      {progress.fraction ? (
        <progress key="known" aria-label="Progress" value={progress.fraction} />
      ) : (
        <progress key="unknown" aria-label="Progress" />
      )}
      <Button icon={Square} onClick={onStop}>
        Stop
      </Button>
    </div>
  );
}
