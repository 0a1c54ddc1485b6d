/** @import { Arc } from "../../engine/protocol" */
import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { groups } from "../../base/groups.js";
import { estimate, percent } from "../../base/words.js";
import { currentResult } from "../../commands/currentResult.js";
import { clamp } from "../../layout/geometry.js";
import { isFixed } from "../../project/knowledge.js";
import { knowledge } from "../../state/knowledge.js";
import { isOutdated, result } from "../../state/learning.js";
import { lags } from "../../state/time.js";
import { names, selection, selectPair } from "../../state/view.js";
import { Select } from "../../widgets/fields.jsx";
import { lagChoices, timedArrow, when } from "../shared/later.js";
import { resultNotes } from "../shared/notes.js";
import { PictureButtons } from "../shared/PictureButtons.jsx";
import { footnoted, HeatPicture } from "./HeatPicture.jsx";
import "./heatmap.css";

/** @typedef {{ row: number, column: number }} Cell */

const SHADES = 20;
const MOVES = new Map([
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
]);

const chosenLag = signal(0);

/** The map shows one lag at a time: that of the selected pair, if there is one. */
const lag = computed(() =>
  Math.min(selection.value?.kind === "pair" ? (selection.value.lag ?? 0) : chosenLag.value, lags.value),
);

/** @param {number} wanted */
function showLag(wanted) {
  chosenLag.value = wanted;
  if (selection.value?.kind === "pair") selectPair({ ...selection.value, lag: wanted });
}

const places = computed(() => new Map(names.value.map((name, i) => [name, i])));

/** @type {(arc: Arc) => Cell} */
const cellOf = ({ from, to }) => ({ row: places.value.get(from) ?? 0, column: places.value.get(to) ?? 0 });

/** @type {(cell: Cell) => Arc} */
const arcAt = ({ row, column }) => ({ from: names.value[row], to: names.value[column], lag: lag.value });

/** @param {Cell} cell */
const square = ({ row, column }) => `M${column + 0.04} ${row + 0.04}h.92v.92h-.92z`;

const cells = computed(() =>
  (result.value?.pairs ?? [])
    .filter((pair) => (pair.lag ?? 0) === lag.value)
    .flatMap(({ from, to, forward, reverse }) => [
      { ...cellOf({ from, to }), p: forward },
      ...(lag.value ? [] : [{ ...cellOf({ from: to, to: from }), p: reverse }]),
    ]),
);

/** One path for each shade, so that hundreds of variables make no more elements than a few. */
const shading = computed(() => {
  const shadeOf = (/** @type {{ p: number }} */ { p }) => Math.round(p * SHADES) / SHADES;
  const seen = cells.value.filter((cell) => shadeOf(cell) > 0);
  return [...groups(seen, shadeOf)].map((alike) => (
    <path key={shadeOf(alike[0])} class="heat" fill-opacity={shadeOf(alike[0])} d={alike.map(square).join("")} />
  ));
});

const rules = computed(() => {
  const size = names.value.length;
  return (
    <>
      <path
        class="heat-rules"
        d={Array.from({ length: size + 1 }, (_, i) => `M${i} 0v${size}M0 ${i}h${size}`).join("")}
      />
      <path class="heat-diagonal" d={`M0 0L${size} ${size}`} />
    </>
  );
});

const labels = computed(() =>
  names.value.map((name) => (
    <li key={name} title={name}>
      {name}
    </li>
  )),
);

/** @param {Cell} cell */
function probabilityAt(cell) {
  const p = cells.value.find(({ row, column }) => row === cell.row && column === cell.column)?.p ?? 0;
  return isFixed(knowledge.value, arcAt(cell)) ? percent(p) : estimate(p);
}

/** @param {Cell | undefined} cell */
function captionOf(cell) {
  if (!cell || cell.row === cell.column) return "How likely is an arrow from the row to the column? Choose a square.";
  return `${timedArrow(arcAt(cell))}: ${probabilityAt(cell)} · the reverse: ${probabilityAt({ row: cell.column, column: cell.row })}`;
}

async function scene() {
  const notes = resultNotes(
    await currentResult(),
    `A square shows how likely an arrow is from its row to its column${when({ lag: lag.value })}.`,
  );
  const { labels, footnotes } = footnoted(names.value);
  return {
    canvas: (
      <HeatPicture names={labels}>
        {rules.value}
        {shading.value}
      </HeatPicture>
    ),
    notes: [...notes, ...footnotes],
  };
}

export function HeatMap() {
  const size = names.value.length;
  const [pointed, setPointed] = useState(/** @type {Cell | undefined} */ (undefined));
  if (!result.value?.pairs) {
    return <p class="empty-state">The heat map needs a result from the search that averages over networks.</p>;
  }
  const cursor = pointed && Math.max(pointed.row, pointed.column) < size ? pointed : undefined;
  const selected = selection.value?.kind === "pair" ? cellOf(selection.value) : undefined;
  const within = (/** @type {number} */ place) => clamp(Math.floor(place), 0, size - 1);
  const choose = (/** @type {Cell} */ cell) => cell.row !== cell.column && selectPair(arcAt(cell));

  /** @param {MouseEvent & { currentTarget: Element }} event */
  function cellUnder({ currentTarget, clientX, clientY }) {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    return { row: within(((clientY - y) * size) / width), column: within(((clientX - x) * size) / width) };
  }

  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  function onKeyDown(event) {
    if (event.key === "Enter" && cursor) choose(cursor);
    const move = MOVES.get(event.key);
    if (!move) return;
    event.preventDefault();
    const { row, column } = cursor ?? selected ?? { row: 0, column: 0 };
    setPointed({ row: within(row + move[0]), column: within(column + move[1]) });
    const grid = event.currentTarget;
    requestAnimationFrame(() =>
      grid.querySelector(".heat-cursor")?.scrollIntoView({ block: "center", inline: "center" }),
    );
  }

  return (
    <div class="heat-map" style={{ "--size": size }}>
      <div class="heat-sheet" data-dimmed={isOutdated.value || undefined}>
        <span class="heat-corner" />
        <ol class="heat-columns" aria-label="Effects">
          {labels.value}
        </ol>
        <ol class="heat-rows" aria-label="Causes">
          {labels.value}
        </ol>
        <svg
          viewBox={`0 0 ${size} ${size}`}
          role="application"
          aria-label="Heat map of all pairs"
          aria-description="Arrow keys move. Enter selects."
          tabindex={0}
          onPointerMove={(event) => setPointed(cellUnder(event))}
          onPointerLeave={() => setPointed(undefined)}
          onClick={(event) => choose(cellUnder(event))}
          onKeyDown={onKeyDown}
        >
          {rules.value}
          {shading.value}
          {cursor && <path class="heat-cursor" d={square(cursor)} />}
          {selected && <path class="heat-selected" d={square(selected)} />}
        </svg>
      </div>
      <div class="toolbar hint">
        <p class="spacer" aria-live="polite">
          <strong>{captionOf(cursor ?? selected)}</strong>
          <br />
          {lag.value
            ? "With a lag, each direction is a link of its own."
            : "A square is one direction. The Result list adds the two together."}
        </p>
        {lags.value > 0 && (
          <Select label="Lag" value={String(lag.value)} choices={lagChoices()} onChange={(it) => showLag(Number(it))} />
        )}
        0% <span class="heat-scale" /> 100%
        <PictureButtons name="heat-map" scene={scene} />
      </div>
    </div>
  );
}
