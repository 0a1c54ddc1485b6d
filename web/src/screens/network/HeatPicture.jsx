/** @import { ComponentChildren } from "preact" */
import { Key } from "../../canvas/Key.jsx";
import { textWidth } from "../../layout/cards.js";
import { clamp } from "../../layout/geometry.js";

const [FONT_SIZE, GAP, SIDE, MAX_LABEL] = [12, 8, 480, 330];

const SCALE = [0.25, 0.5, 0.75, 1].map((p) => ({
  meaning: `${100 * p}%`,
  sample: (
    <svg width={12} height={12} aria-hidden="true">
      <rect width={12} height={12} style={{ fill: "var(--accent)", fillOpacity: p }} />
    </svg>
  ),
}));

/** Labels for the axes. A name too long for one is spelled out in a footnote. @param {string[]} names */
export function footnoted(names) {
  const long = names.filter((name) => textWidth(name, FONT_SIZE) > MAX_LABEL);
  const label = (/** @type {string} */ name) => `${[...name].slice(0, 30).join("")}… (${long.indexOf(name) + 1})`;
  return {
    labels: names.map((name) => (long.includes(name) ? label(name) : name)),
    footnotes: long.map((name, i) => ({ text: `(${i + 1}) ${name}` })),
  };
}

/** The heat map for saving. @param {{ names: string[], children: ComponentChildren }} props the squares, of side 1 */
export function HeatPicture({ names, children }) {
  const cell = clamp(SIDE / names.length, 16, 44);
  return (
    <>
      <svg class="canvas-graph heat-picture" aria-label="Heat map of all pairs" font-size={FONT_SIZE}>
        <g transform={`scale(${cell})`} stroke-width={1 / cell}>
          {children}
        </g>
        {names.map((name, i) => (
          <g key={name}>
            <text x={-GAP} y={(i + 0.5) * cell} dy="0.35em" text-anchor="end">
              {name}
            </text>
            <text transform={`translate(${(i + 0.5) * cell} ${-GAP}) rotate(-50)`} dy="0.35em">
              {name}
            </text>
          </g>
        ))}
      </svg>
      <Key entries={SCALE} />
    </>
  );
}
