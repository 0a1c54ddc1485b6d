/** @import { Arc, ArcPlot, PlotRequest, Roles } from "../../engine/protocol" */
import { useEffect } from "preact/hooks";
import { counted, decimal, howSoon, unitOf } from "../../base/words.js";
import { ArcChart } from "../../charts/ArcChart.jsx";
import { SeriesChart } from "../../charts/SeriesChart.jsx";
import { call } from "../../engine/client.js";
import { arcOf, pairKey } from "../../project/knowledge.js";
import { project } from "../../state/history.js";
import { Job } from "../../state/job.js";
import { shownArcs } from "../../state/learning.js";
import { lags, stepUnit } from "../../state/time.js";
import { Section } from "../../widgets/panels.jsx";
import { STRENGTH_MEANING, strengthOf } from "../shared/strength.js";

const plotting = new Job("Plotting", async (/** @type {PlotRequest} */ request, options) => ({
  ...(await call("plot", request, options)),
  ...request.arc,
}));

/** @type {(plot: ArcPlot, unit: string) => string} */
function captionOf({ kind, rows, points }, unit) {
  const all = counted(rows, unit);
  if (kind === "shares") return `Shares in ${all}.`;
  if (kind === "distributions") return `Median, middle half and middle 90% in ${all}.`;
  return `${points.length < rows ? `${decimal(points.length)} of ` : ""}${all}; the line joins medians.`;
}

/** @type {(plot: ArcPlot & Arc, roles?: Roles) => string} */
function seriesCaptionOf({ series = [], from, lag }, roles) {
  const [{ rows, shown }] = series;
  const stretch = shown < rows ? `The first ${decimal(shown)} of ${counted(rows, "row")}` : counted(rows, "row");
  const shift = lag ? ` ${from} is drawn ${howSoon(lag, stepUnit.value)}, above what it may cause.` : "";
  return `${stretch}${roles?.groups ? ` of one ${roles.groups}` : ""}.${shift}`;
}

/** A pair's rows, and the strength of the arc between them if there is one. @param {{ pair: Arc }} props */
export function DataBehind({ pair }) {
  const { data, table } = project.value;
  const arc = shownArcs.value.find((other) => pairKey(other) === pairKey(pair));
  const { from, to, lag } = arcOf(arc ?? pair);
  const isWithinReach = (lag ?? 0) <= lags.value;
  useEffect(() => {
    if (isWithinReach) plotting.run({ data, arc: { from, to, lag } });
    return () => plotting.cancel();
  }, [data, from, to, lag]);
  if (!isWithinReach) return null;
  const { input, output } = plotting.outcome.value ?? {};
  const plotted =
    input?.data === data && output?.from === from && output.to === to && output.lag === lag ? output : undefined;
  const hasOthers = shownArcs.value.some((other) => other.to === to && pairKey(other) !== pairKey(pair));
  return (
    <Section title="In the data">
      {arc?.grade && (
        <p>
          <strong title={STRENGTH_MEANING}>A {strengthOf(arc)} link.</strong> {arc.influence}
        </p>
      )}
      {plotted?.series && (
        <>
          <SeriesChart plotted={plotted} unit={stepUnit.value} />
          <p class="hint">{seriesCaptionOf(plotted, table.roles)}</p>
        </>
      )}
      {plotted?.rows === 0 && <p class="hint">No row shows the two together.</p>}
      {plotted && plotted.rows > 0 && (
        <>
          <ArcChart
            plotted={{ ...plotted, from: lag ? `${from}, ${counted(lag, stepUnit.value)} earlier` : from }}
            unit={unitOf(table)}
          />
          <p class="hint">
            {captionOf(plotted, unitOf(table))}
            {arc?.grade && hasOthers && ` The strength allows for the other arrows into ${to}; the plot does not.`}
            {!arc && ` A pattern here may come through other variables${lags.value ? ", or from time itself" : ""}.`}
          </p>
        </>
      )}
    </Section>
  );
}
