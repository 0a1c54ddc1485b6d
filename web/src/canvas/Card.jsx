/** @import { CanvasNode, Detail } from "./types.js" */
/** @import { Box } from "../layout/types.js" */
import { cardTitle, LINE_HEIGHT, TITLE_FONT, textWidth } from "../layout/cards.js";

const RADIUS = 9;
const BADGE_SIZE = 10;
/** How far a badge may jut out beside its card: no further than the margin of a fitted drawing. */
const BADGE_OVERHANG = 18;
/** How much wider a badge's bold text may be than textWidth says. */
const BOLDER = 1.15;

/** @type {(box: Box) => string} */
export const placeCard = ({ x, y, width, height }) => `translate(${x - width / 2} ${y - height / 2})`;

/**
 * @param {object} props
 * @param {CanvasNode} props.node
 * @param {Box} props.box
 * @param {Detail} [props.detail]
 * @param {boolean} props.selected
 * @param {boolean} props.faded
 * @param {boolean} props.connectable
 * @param {boolean} props.tabStop
 */
export function Card({ node, box, detail, selected, faded, connectable, tabStop }) {
  const { name, badge, tone } = node;
  const title = cardTitle(name);
  return (
    <g
      class="node"
      data-node={name}
      data-selected={selected || undefined}
      data-faded={faded || undefined}
      data-muted={node.muted || undefined}
      data-toned={tone}
      transform={placeCard(box)}
      style={{ color: `var(--${tone ?? "muted"})` }}
      tabindex={tabStop ? 0 : -1}
      {...(detail ? { role: "group" } : { role: "button", "aria-pressed": selected })}
      aria-label={badge ? `${name}, ${badge}` : name}
    >
      <title>{name}</title>
      <Ring box={box} />
      <rect class="node-shadow" y={1.5} width={box.width} height={box.height} rx={RADIUS} />
      <Face name={name} box={box} />
      {detail && (
        <g transform={`translate(${(box.width - detail.size(name).width) / 2} ${title.height})`}>
          {detail.render(name, tabStop)}
        </g>
      )}
      {badge && " " /* so that the name and the badge are read as two words */}
      {badge && <Badge text={badge} box={box} hasBody={detail !== undefined} />}
      {connectable && (
        <g class="node-handle" data-handle transform={`translate(${box.width} ${title.height / 2})`}>
          <title>Draw an arrow from here (C)</title>
          <circle class="reach" r={12} />
          <circle r={7.5} />
          <path d="M-3.5,0h7m-3,-3l3,3l-3,3" />
        </g>
      )}
    </g>
  );
}

/**
 * The card itself and its title, drawn from the top left corner.
 * @param {{name: string, box: Box}} props
 */
export function Face({ name, box }) {
  const { lines, height } = cardTitle(name);
  return (
    <>
      <rect class="node-card" width={box.width} height={box.height} rx={RADIUS} />
      <text class="node-title" font-size={TITLE_FONT.size} font-weight={TITLE_FONT.weight}>
        <Lines lines={lines} x={box.width / 2} y={height / 2} pitch={LINE_HEIGHT} />
      </text>
    </>
  );
}

/**
 * The content of a text element: lines whose middle is at y.
 * @param {{lines: string[], x: number, y: number, pitch: number}} props
 */
export function Lines({ lines, x, y, pitch }) {
  return lines.map((line, index) => (
    <tspan key={index} x={x} y={y + (index - (lines.length - 1) / 2) * pitch} dy="0.35em">
      {line}
    </tspan>
  ));
}

/** @param {{box: Box}} props */
export function Ring({ box }) {
  return <rect class="node-ring" x={-4} y={-4} width={box.width + 8} height={box.height + 8} rx={RADIUS + 4} />;
}

/**
 * Sits at the bottom, clear of the arrowheads that mostly come from above. A card with a body has room for it.
 * @param {{text: string, box: Box, hasBody: boolean}} props
 */
function Badge({ text, box, hasBody }) {
  const width = Math.max(15, textWidth(text, BADGE_SIZE) * BOLDER + 8);
  const inset = hasBody ? width - 6 : Math.max(width / 2 + 4, width - BADGE_OVERHANG);
  return (
    <g class="node-badge" transform={`translate(${box.width - inset} ${box.height + 1})`}>
      <rect y={-7.5} width={width} height={15} rx={7.5} />
      <text x={width / 2} dy="0.35em" font-size={BADGE_SIZE}>
        {text}
      </text>
    </g>
  );
}
