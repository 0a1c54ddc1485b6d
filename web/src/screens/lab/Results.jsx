/** @import { Design, DesignRequest, Report } from "../../engine/protocol" */
/** @import { ComponentChildren } from "preact" */
import { Download, Play } from "lucide-preact";
import { useRef } from "preact/hooks";
import { counted, decimal } from "../../base/words.js";
import { Figure } from "../../charts/Figure.jsx";
import { downloadFile } from "../../files/download.js";
import { pngOf, svgOf } from "../../files/picture.js";
import { catalogue, isUnfinished, jobOf, runFor, runs } from "../../state/lab.js";
import { report as reportError } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";

/**
 * The stage of an experiment: its charts, and the buttons that run, stop and export it.
 * @param {object} props
 * @param {string} props.name the experiment's
 * @param {string} props.title
 * @param {DesignRequest} props.request what Run would ask for
 * @param {Report} [props.curve] a formula's, which needs no run
 * @param {() => unknown} [props.onRun]
 * @param {ComponentChildren} [props.children] shown until there is a report
 */
export function Results({ name, title, request, curve, onRun, children }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const [job, run, current] = [jobOf(name), runs.value.get(name), runFor(name, request)];
  const [progress, design, report] = [job.progress.value, run?.design, curve ?? run?.report];
  const isStale = run && !current && JSON.stringify(job.running.value) !== JSON.stringify(request);
  const canGoOn = isUnfinished(current);
  const isEmpty = !report || (design !== undefined && report.repetitions === 0);

  /** @type {(ending: string, ...parts: BlobPart[]) => void} */
  const save = (ending, ...parts) =>
    downloadFile(new File(parts, `${name === "design" ? "experiment" : name}.${ending}`));
  const exports = {
    SVG: () => svg.current && save("svg", svgOf(svg.current)),
    PNG: () => svg.current && pngOf(svg.current).then((png) => save("png", png), reportError),
    CSV: () => report && save("csv", "\ufeff", report.csv),
  };

  return (
    <div class="stage lab-results">
      <div class="toolbar">
        {progress && <ProgressBar progress={progress} onStop={() => job.stop()} />}
        {!progress && onRun && (
          <Button
            icon={Play}
            look={isEmpty || isStale || canGoOn ? "primary" : undefined}
            onClick={() => isFormValid() && onRun()}
          >
            {canGoOn ? "Continue" : "Run"}
          </Button>
        )}
        {isStale && <span class="hint">The set-up has changed since this run.</span>}
        <span class="spacer" />
        {Object.entries(exports).map(([format, run]) => (
          <Button
            key={format}
            icon={Download}
            look="quiet"
            title={`Save as ${format}`}
            disabled={isEmpty}
            onClick={run}
          >
            {format}
          </Button>
        ))}
      </div>
      {report ? (
        <div class={`lab-sheet ${isStale ? "stale" : ""}`} aria-busy={progress !== undefined}>
          <Figure
            svgRef={svg}
            title={title}
            caption={captionOf(report, design)}
            note={design && noteOn(design)}
            charts={report.charts.map(
              (chart) => (chart.name === "bic" && !design?.strengths && report.bicGain) || chart,
            )}
          />
        </div>
      ) : (
        <div class="empty-state">{children}</div>
      )}
    </div>
  );
}

/** @type {(report: Report, design?: Design) => string} */
function captionOf({ repetitions }, design) {
  if (!design) return "Drawn from the formula";
  if (design.repetitions === 1) return `One repetition, so no confidence bands · seed ${design.seed}`;
  const part = repetitions < design.repetitions ? `${decimal(repetitions)} of ` : "";
  const bands = repetitions > 1 ? ", with 95% confidence bands" : "";
  return `Means of ${part}${counted(design.repetitions, "repetition")}${bands} · seed ${design.seed}`;
}

/** @param {Design} design */
function noteOn({ network, setup }) {
  const name = network.file?.name ?? catalogue.value?.networks.find(({ name }) => name === network.name)?.label;
  return `True network: ${name}. ${setup}`;
}

/** A field that was refused still shows its text, which a run would ignore. This points the user to it. */
const isFormValid = () => [...document.querySelectorAll("input")].every((input) => input.reportValidity());
