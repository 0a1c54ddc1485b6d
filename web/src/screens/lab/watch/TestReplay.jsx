// The parts of a replay that show PC.
/** @import { CanvasEdge } from "../../../canvas/types.js" */
/** @import { Arc, IndependenceTest } from "../../../engine/protocol" */
/** @import { PCStep } from "../../../project/searchLog.js" */
import { counted, decimal, link, listed } from "../../../base/words.js";
import { pairKey } from "../../../project/knowledge.js";
import { formerNeighbours, linksAfter } from "../../../project/searchLog.js";
import { shownStep, testLog, testSteps } from "../../../state/replay.js";
import { Section } from "../../../widgets/panels.jsx";
import { later } from "../../shared/later.js";
import { Board, litEdge, plainEdge } from "./Board.jsx";

/** @type {{ kinds: PCStep["kind"][], label: string }[]} */
const STAGES = [
  { kinds: ["start", "test"], label: "Test the pairs, and remove links" },
  { kinds: ["knowledge"], label: "Apply tiers and certain beliefs" },
  { kinds: ["collider"], label: "Find the colliders" },
  { kinds: ["meek"], label: "Follow Meek’s rules" },
];

/** @type {(pair: Arc) => CanvasEdge} */
const openEdge = (pair) => ({ ...plainEdge(pair), head: "open", title: link(pair) + later(pair) });

/** @param {number} p */
const pValue = (p) => (p < 0.0001 ? "<0.0001" : p.toPrecision(3));

/** @type {(step: PCStep) => { deed: string, outcome: string }} */
export function narrateTest({ kind, test, removed, oriented, text, links }) {
  if (kind === "start") {
    return {
      deed: `Start with every link that is allowed: ${decimal(links)}`,
      outcome: "PC tests each pair alone, then given one neighbour, then two. Independence removes the link.",
    };
  }
  if (kind === "end") {
    const open = testLog.value?.arcs.filter(({ direction }) => direction === "open").length ?? 0;
    const outcome = open > 0 ? "Nothing settles which way a plain line runs." : "";
    return { deed: `End with ${counted(links, "link")}, ${open ? decimal(open) : "none"} left open`, outcome };
  }
  if (kind === "test" && test)
    return { deed: `${removed.length > 0 ? "Remove" : "Keep"} ${link(test)}${later(test)}`, outcome: text };
  if (kind === "collider")
    return { deed: oriented.length > 0 ? "Orient a collider" : "Pass over a collider", outcome: text };
  return { deed: kind === "meek" ? "Follow Meek’s rules" : "Apply what is certain", outcome: text };
}

/** @param {{ step?: PCStep }} props */
export function TestBoard({ step }) {
  /** @type {Parameters<typeof Board>[0]["marks"]} */
  const marks = new Map();
  if (step?.test) {
    for (const name of [step.test.from, step.test.to]) marks.set(name, { tone: "accent" });
    for (const name of step.test.given) marks.set(name, { tone: "warn", badge: "given" });
  }
  return <Board label="Replay" edges={step ? edgesAt(step) : []} marks={marks} selection={null} onSelect={() => {}} />;
}

/** @type {(step: PCStep) => CanvasEdge[]} */
function edgesAt({ kind, test, removed, oriented }) {
  const { start = [], arcs = [] } = testLog.value ?? {};
  if (kind === "end") return arcs.map((arc) => (arc.direction === "open" ? openEdge(arc) : plainEdge(arc)));
  const lit = new Set((kind === "test" && test ? [test] : oriented).map(pairKey));
  const present = linksAfter(start, testSteps.value.slice(0, shownStep.value + 1)).map((pair) => {
    const edge = pair.isOpen ? openEdge(pair) : plainEdge(pair);
    if (lit.has(pairKey(pair))) return litEdge(edge, kind === "test" ? "kept" : "oriented");
    return kind === "test" ? { ...edge, tone: /** @type {const} */ ("muted"), weight: 0.1 } : edge;
  });
  return [...present, ...removed.map((pair) => litEdge(openEdge(pair), "removed"))];
}

/** @param {{ step: PCStep }} props */
export function TestDetails({ step: { kind, test } }) {
  const { alpha = 0, omitted = 0, start = [] } = testLog.value ?? {};
  const former = formerNeighbours(start, testSteps.value.slice(0, shownStep.value + 1));
  const stages = STAGES.filter(({ kinds }) => testSteps.value.some((step) => kinds.includes(step.kind)));
  return (
    <>
      <Section title="Stages">
        <ol class="moves" aria-label="Stages">
          {stages.map(({ kinds, label }) => (
            <li key={label} aria-current={kinds.includes(kind)}>
              {label}
            </li>
          ))}
        </ol>
        {omitted > 0 && (
          <p class="hint">This long replay leaves out {counted(omitted, "test")} that removed nothing.</p>
        )}
      </Section>
      {test && <TestTerms test={test} alpha={alpha} former={former} />}
    </>
  );
}

/** @param {{ test: IndependenceTest, alpha: number, former: string[] }} props */
function TestTerms({ test: { from, to, given, name, p }, alpha, former }) {
  const rows = [
    ["Pair", listed([from, to])],
    ["Given", listed(given) || "nothing"],
    ["Test", name],
    ["p-value", `${pValue(p)}, ${p > alpha ? "above" : "not above"} α = ${alpha}`],
  ];
  return (
    <Section title="The test">
      <table class="table terms" aria-label="The test">
        <tbody>
          {rows.map(([term, value]) => (
            <tr key={term}>
              <th scope="row">{term}</th>
              <td class="value">{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {former.length > 0 && (
        <p class="hint">
          {listed(former)} lost a link to this pair earlier in this round. PC keeps the neighbours that a round began
          with, so that the order of the tests cannot change the result.
        </p>
      )}
      {p > alpha && <p class="hint">A large p-value does not prove independence: a weak link can hide in few rows.</p>}
    </Section>
  );
}
