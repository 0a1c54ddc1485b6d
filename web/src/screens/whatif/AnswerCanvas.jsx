/** @import { CanvasEdge, CanvasNode, Detail, KeyEntry } from "../../canvas/types.js" */
/** @import { Intervals, Marginal, Relevance } from "../../engine/protocol" */
/** @import { Answer, Condition } from "../../state/whatif.js" */
import { useMemo } from "preact/hooks";
import { arrow, equation, link, listed, percent } from "../../base/words.js";
import { Canvas } from "../../canvas/Canvas.jsx";
import { Key, keyTo } from "../../canvas/Key.jsx";
import { cardSize } from "../../layout/cards.js";
import { makeRoom } from "../../layout/spread.js";
import { pairKey } from "../../project/knowledge.js";
import { positions } from "../../state/arrangement.js";
import { intervals } from "../../state/intervals.js";
import { isOutdated, isStale, result } from "../../state/learning.js";
import { isModelOpened } from "../../state/model.js";
import {
  cautions,
  examined,
  isAnswered,
  answer as latestAnswer,
  selected,
  selectedName,
  toggle,
} from "../../state/whatif.js";
import { later, withDelay } from "../shared/later.js";
import { caution, resultNotes, STALE } from "../shared/notes.js";
import { chartSize, NumberChart } from "./NumberChart.jsx";
import { MODES } from "./Scenario.jsx";
import { barsSize, StateBars, sharesOf } from "./StateBars.jsx";

/** Width over height of the room for the graph on a small laptop. */
const ASPECT = 890 / 560;

/** @param {{ answer: Answer, isWhole?: boolean }} props `isWhole` shows every state in full */
export function AnswerCanvas({ answer, isWhole = false }) {
  const [points, relevance] = [positions.value, examined.value?.relevance];
  const { variables } = answer.network;
  const detail = useMemo(() => detailOf(answer, isWhole, intervals.value), [answer, intervals.value]);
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
      <Key entries={[...keyTo(edges), ...barsKey(answer)]} />
    </Canvas>
  );
}

/** @type {(answer: Answer, isWhole: boolean, intervals?: Intervals) => Detail} */
function detailOf({ posteriors, conditions }, isWhole, intervals) {
  const byName = new Map(posteriors.map((marginal) => [marginal.name, marginal]));
  const marginalOf = (/** @type {string} */ name) => /** @type {Marginal} */ (byName.get(name));
  /** A number has a chart, and has bars only if its bins were named. @param {string} name */
  const layoutOf = (name) => {
    const { number, states } = marginalOf(name);
    const none = { width: 0, height: 0 };
    const [chart, bars] = [
      number ? chartSize(number) : none,
      !number || number.namedBins ? barsSize(states, isWhole) : none,
    ];
    const width = Math.max(chart.width, bars.width, cardSize(name).width);
    return { width, height: chart.height + bars.height, barsTop: chart.height };
  };
  return {
    size(name) {
      const { width, height } = layoutOf(name);
      return { width, height };
    },
    render(name, tabStop) {
      const [marginal, { width, height, barsTop }] = [marginalOf(name), layoutOf(name)];
      const chosen = conditions.find(({ variable }) => variable === name)?.state;
      const common = { name, width, chosen, compared: conditions.length > 0 };
      return (
        <>
          {marginal.number && <NumberChart {...common} number={marginal.number} />}
          {barsTop < height && (
            <g transform={`translate(0 ${barsTop})`}>
              <StateBars
                {...common}
                shares={sharesOf(marginal, intervals)}
                isWhole={isWhole}
                tabStop={tabStop}
                onPress={(state) => toggle(name, state)}
              />
            </g>
          )}
        </>
      );
    },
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

const CUT = /** @type {const} */ ({ text: "cut", tone: "warn", meaning: "By the intervention" });
const DOUBTED = /** @type {const} */ ({ text: "?", tone: "warn", meaning: "The answer rests on this direction" });

/** @type {(answer: Answer) => CanvasEdge[]} */
function edgesOf({ network, cut, caution }) {
  const [severed, doubted] = [new Set(cut.map(pairKey)), new Set(caution?.arcs.map(pairKey))];
  return network.arcs.map(({ from, to, lag, direction }) => {
    const id = pairKey({ from, to, lag });
    const [isCut, isOpen] = [severed.has(id), direction === "open"];
    return withDelay({
      id,
      from,
      to,
      lag,
      head: isOpen ? "open" : "arrow",
      line: isCut ? "dotted" : "solid",
      weight: 0.3,
      tone: isCut || doubted.has(id) ? "warn" : "muted",
      label: isCut ? [CUT] : doubted.has(id) ? [DOUBTED] : undefined,
      title: [(isOpen ? link : arrow)({ from, to }) + later({ lag }), isOpen && "direction open", isCut && "cut"]
        .filter(Boolean)
        .join(", "),
    });
  });
}

const INTERVAL = (
  <svg width={20} height={12} aria-hidden="true">
    <path class="interval" d="M2,6h16" />
  </svg>
);

const BASELINE = (
  <svg width={8} height={12} aria-hidden="true">
    <path d="M4,4l3,4h-6z" style={{ fill: "var(--ink)" }} />
  </svg>
);

/** @type {(answer: Answer) => KeyEntry[]} */
const barsKey = ({ exact, conditions, posteriors }) => [
  ...(exact ? [] : [{ mark: { text: "Approximate" }, meaning: "" }]),
  ...(intervals.value ? [{ sample: INTERVAL, meaning: `${percent(intervals.value.level)} interval` }] : []),
  ...(conditions.length > 0
    ? [
        { sample: BASELINE, meaning: "With nothing set (baseline)" },
        {
          mark: { text: "+5" },
          meaning: `Change from it, in ${posteriors.some(({ number }) => number) ? "points or the number’s units" : "percentage points"}`,
        },
      ]
    : []),
];

/** The answer on show, for saving. */
export function answerScene() {
  const [answer, learned] = [latestAnswer.value, isModelOpened.value ? undefined : result.value];
  if (!answer || !isAnswered.value || (learned && isStale.value)) throw new Error(STALE);
  const given = Object.entries({ observe: "Seen", intervene: "Forced (do)" }).flatMap(([mode, word]) => {
    const set = answer.conditions.filter((condition) => condition.mode === mode);
    return set.length > 0
      ? [{ text: `${word}: ${listed(set.map(({ variable, state }) => equation(variable, state)))}.` }]
      : [];
  });
  const notes = [...given, ...(learned ? resultNotes(learned) : []), ...cautions.value.map(caution)];
  return { canvas: <AnswerCanvas answer={answer} isWhole />, notes };
}
