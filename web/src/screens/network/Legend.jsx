/** @import { Layer } from "../../state/view.js" */

/** @param {{ look: string, children: string }} props */
function Key({ look, children }) {
  return (
    <li>
      <svg class={look} viewBox="0 0 28 10" aria-hidden="true">
        <path d="M1 5h18" />
        <polygon points="19,1.5 27,5 19,8.5" />
      </svg>
      {children}
    </li>
  );
}

/** @param {{ layer: Layer }} props */
export function Legend({ layer }) {
  return (
    <ul class="legend" aria-label="Key">
      {layer !== "learned" && <Key look="believed">Belief</Key>}
      {layer !== "beliefs" && <Key look="found">Found (wider is surer)</Key>}
      {layer !== "beliefs" && <Key look="open">Direction open</Key>}
    </ul>
  );
}
