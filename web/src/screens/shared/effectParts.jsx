// The parts of an effect's answer that the Effects tab and the report both show. Each is nothing if the answer lacks it.
/** @import { Ref } from "preact" */
/** @import { Row } from "../../charts/IntervalRows.jsx" */
/** @import { Effect } from "../../engine/protocol" */
import { intervalOf, levelOf, ratioWriter, scaleOf, valueWriter } from "../../base/effectWords.js";
import { counted, equation } from "../../base/words.js";
import { RowsChart } from "../../charts/RowsChart.jsx";

/** @typedef {{ effect: Effect, width: number, svgRef?: Ref<SVGSVGElement> }} ChartProps */

/** The outcome under each setting of the cause, and the ratio of two probabilities. @param {{ effect: Effect }} props */
export function Outcomes({ effect }) {
  const { cause, outcome, state = "", measure, outcomes, ratio, plain } = effect;
  if (!outcomes) return null;
  const write = valueWriter([intervalOf(effect), plain], scaleOf(effect));
  const [title, unit] = measure === "mean" ? [`Mean ${outcome}`, ""] : [`Chance of ${equation(outcome, state)}`, "%"];
  const sides = /** @type {const} */ (["from", "to"]);
  return (
    <table class="outcomes">
      <caption>{title}</caption>
      <thead>
        <tr>
          {sides.map((side) => (
            <th key={side}>If {equation(cause, effect[side] ?? "")}</th>
          ))}
          {ratio && <th>Ratio ({levelOf(effect)})</th>}
        </tr>
      </thead>
      <tbody>
        <tr>
          {sides.map((side) => (
            <td key={side}>{write(outcomes[side]) + unit}</td>
          ))}
          {ratio && (
            <td>
              {ratioWriter(ratio)(ratio.estimate)}{" "}
              <small>({[ratio.low, ratio.high].map(ratioWriter(ratio)).join(" to ")})</small>
            </td>
          )}
        </tr>
      </tbody>
    </table>
  );
}

/** The effect in each subgroup. If the answer is about one of them, that one stands out. @param {ChartProps} props */
export function SubgroupChart(props) {
  const { among, amongState, subgroups = [] } = props.effect;
  if (subgroups.length === 0) return null;
  /** @type {Row[]} */
  const rows = subgroups.map(({ state, cases, ...interval }) => ({
    label: state,
    note: counted(cases, "case"),
    interval,
    tone: !amongState || state === amongState ? "accent" : "muted",
  }));
  return <RowsChart title={`The effect by ${among}`} rows={rows} {...props} />;
}

/** The effect beside its direct and indirect parts. @param {ChartProps} props */
export function MediationChart(props) {
  const { through, direct, indirect } = props.effect;
  if (!direct || !indirect) return null;
  /** @type {Row[]} */
  const rows = [
    { label: "Direct", interval: direct, tone: "accent" },
    { label: "Indirect", interval: indirect, tone: "accent" },
    { label: "Whole effect", interval: intervalOf(props.effect), tone: "muted" },
  ];
  return <RowsChart title={`Direct, and through ${through}`} rows={rows} {...props} />;
}
