import { isUpdateWaiting, UPDATE_NEWS } from "../state/offline.js";
import { Button } from "../widgets/buttons.jsx";
import { Dialog } from "../widgets/Dialog.jsx";
import "./about.css";

/** @param {{ onClose: () => void }} props */
export function About({ onClose }) {
  return (
    <Dialog title="About Credence" onClose={onClose} buttons={<Button onClick={onClose}>Close</Button>}>
      <p>
        <strong>Version {VERSION}</strong>
      </p>
      {isUpdateWaiting.value && <p>{UPDATE_NEWS}</p>}
      <p>
        Credence learns a Bayesian network from a small table and an expert’s uncertain beliefs. It runs in your
        browser, and your data never leave this machine.
      </p>
      <p>It is free software. These are its licence and those of its parts.</p>
      <ul class="licences" aria-label="Licences">
        {LICENCES.map(({ name, version, text }) => (
          <li key={`${name} ${version}`}>
            <details>
              <summary>
                {name} <small>{version}</small>
              </summary>
              <pre>{text}</pre>
            </details>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
