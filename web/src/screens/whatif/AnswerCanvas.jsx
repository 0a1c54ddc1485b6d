/** @import { CanvasEdge, CanvasNode, Detail } from "../../canvas/types.js" */
/** @import { Intervals, Marginal, Relevance } from "../../engine/protocol" */
/** @import { Answer, Condition } from "../../state/whatif.js" */
import { useMemo } from "preact/hooks";
import { arrow, percent } from "../../base/words.js";
import { Canvas } from "../../canvas/Canvas.jsx";
import { cardSize } from "../../layout/cards.js";
import { makeRoom } from "../../layout/spread.js";
import { pairKey } from "../../project/knowledge.js";
import { positions } from "../../state/arrangement.js";
import { intervals } from "../../state/intervals.js";
import { isOutdated } from "../../state/learning.js";
import { isModelOpened } from "../../state/model.js";
import { examined, selected, selectedName, toggle } from "../../state/whatif.js";
import { MODES } from "./Scenario.jsx";
import { barsSize, StateBars, sharesOf } from "./StateBars.jsx";

/** Width over height of the room for the graph on a small laptop. */
const ASPECT = 890 / 560;

/** @param {{ answer: Answer }} props */
export function AnswerCanvas({ answer }) {
  const [points, relevance] = [positions.value, examined.value?.relevance];
  const { variables } = answer.network;
  const detail = useMemo(() => detailOf(answer, intervals.value), [answer, intervals.value]);
  const edges = useMemo(() => edgesOf(answer), [answer]);
  const cards = useMemo(
    () =>
      makeRoom(
        answer.posteriors.map(({ name }) => ({ name, x: 0, y: 0, ...points.get(name), ...cardSize(name, detail) })),
        ASPECT,
      ),
    [variables, points],
  );
  const nodes = useMemo(
    () => cards.map(({ name, x, y }) => ({ name, x, y, ...marksOf(name, answer.conditions, relevance) })),
    [cards, answer, relevance],
  );
  return (
    <Canvas
      label="Probabilities"
      nodes={nodes}
      edges={edges}
      detail={detail}
      selection={selected.value ? { kind: "node", name: selected.value.name } : null}
      dimmed={isOutdated.value && !isModelOpened.value}
      fitKey={cards}
      onSelect={(it) => (selectedName.value = it?.kind === "node" ? it.name : undefined)}
    >
      <Legend answer={answer} />
    </Canvas>
  );
}

/** @type {(answer: Answer, intervals?: Intervals) => Detail} */
function detailOf({ posteriors, conditions }, intervals) {
  const byName = new Map(posteriors.map((marginal) => [marginal.name, marginal]));
  const marginalOf = (/** @type {string} */ name) => /** @type {Marginal} */ (byName.get(name));
  /** @param {string} name */
  const size = (name) => {
    const bars = barsSize(marginalOf(name).states);
    return { ...bars, width: Math.max(bars.width, cardSize(name).width) };
  };
  return {
    size,
    render: (name, tabStop) => (
      <StateBars
        name={name}
        shares={sharesOf(marginalOf(name), intervals)}
        width={size(name).width}
        chosen={conditions.find(({ variable }) => variable === name)?.state}
        compared={conditions.length > 0}
        tabStop={tabStop}
        onPress={(state) => toggle(name, state)}
      />
    ),
  };
}

/** @type {(name: string, conditions: Condition[], relevance?: Relevance) => Partial<CanvasNode>} */
function marksOf(name, conditions, relevance) {
  const condition = conditions.find(({ variable }) => variable === name);
  const set = condition && MODES[condition.mode];
  const [isInBlanket, isSeparated] = [relevance?.blanket.includes(name), relevance?.separated.includes(name)];
  return {
    badge: [set?.mark, isInBlanket && "blanket", isSeparated && "separated"].filter(Boolean).join(" · "),
    tone: set?.tone ?? (isInBlanket ? "good" : undefined),
    muted: isSeparated,
  };
}

/** @type {(answer: Answer) => CanvasEdge[]} */
function edgesOf({ network, cut, caution }) {
  const [severed, doubted] = [new Set(cut.map(pairKey)), new Set(caution?.arcs.map(pairKey))];
  return network.arcs.map(({ from, to, direction }) => {
    const id = pairKey({ from, to });
    const [isCut, isOpen] = [severed.has(id), direction === "open"];
    return {
      id,
      from,
      to,
      head: isOpen ? "open" : "arrow",
      line: isCut ? "dotted" : "solid",
      weight: 0.3,
      tone: isCut || doubted.has(id) ? "warn" : "muted",
      label: isCut ? "cut" : doubted.has(id) ? "?" : undefined,
      title: [arrow({ from, to }), isOpen && "direction open", isCut && "cut"].filter(Boolean).join(", "),
    };
  });
}

/** @param {{ answer: Answer }} props */
function Legend({ answer }) {
  return (
    <div class="legend">
      <ul aria-label="Key">
        {!answer.exact && (
          <li>
            <b>Approximate</b>
          </li>
        )}
        {intervals.value && (
          <li>
            <svg class="span" viewBox="0 0 20 6" aria-hidden="true">
              <path class="interval" d="M2,3h16" />
            </svg>
            {percent(intervals.value.level)} interval
          </li>
        )}
        {answer.conditions.length > 0 && (
          <>
            <li>
              <svg class="tick" viewBox="0 0 8 6" aria-hidden="true">
                <path d="M4,1l3,4h-6z" />
              </svg>
              With nothing set (baseline)
            </li>
            <li>
              <b>+5</b> Change from it, in percentage points
            </li>
          </>
        )}
      </ul>
    </div>
  );
}
