/** @import { Design, Report } from "../../engine/protocol" */
/** @import { ComponentChildren } from "preact" */
import { Download, Play } from "lucide-preact";
import { useRef } from "preact/hooks";
import { counted, decimal } from "../../base/words.js";
import { Figure } from "../../charts/Figure.jsx";
import { downloadFile } from "../../files/download.js";
import { pngOf, svgOf } from "../../files/picture.js";
import { experimenting } from "../../state/lab.js";
import { report as reportError } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";

/**
 * The stage of an experiment: its charts, and the buttons that run, stop and export it.
 * @param {object} props
 * @param {string} props.view
 * @param {string} props.title
 * @param {Report} [props.report]
 * @param {Design} [props.design] absent for a curve
 * @param {boolean} [props.isStale]
 * @param {() => unknown} [props.onRun]
 * @param {ComponentChildren} [props.children] shown until there is a report
 */
export function Results({ view, title, report, design, isStale, onRun, children }) {
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const progress = experimenting.running.value?.view === view ? experimenting.progress.value : undefined;
  const isEmpty = !report || (design !== undefined && report.repetitions === 0);

  /** @type {(ending: string, ...parts: BlobPart[]) => void} */
  const save = (ending, ...parts) =>
    downloadFile(new File(parts, `${view === "design" ? "experiment" : view}.${ending}`));
  const exports = {
    SVG: () => svg.current && save("svg", svgOf(svg.current)),
    PNG: () => svg.current && pngOf(svg.current).then((png) => save("png", png), reportError),
    CSV: () => report && save("csv", "\ufeff", report.csv),
  };

  return (
    <div class="stage lab-results">
      <div class="toolbar">
        {progress && <ProgressBar progress={progress} onStop={() => experimenting.stop()} />}
        {!progress && onRun && (
          <Button icon={Play} look={isEmpty || isStale ? "primary" : undefined} onClick={onRun}>
            Run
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
  const part = repetitions < design.repetitions ? `${decimal(repetitions)} of ` : "";
  return `Means of ${part}${counted(design.repetitions, "repetition")}, with 95% confidence bands · seed ${design.seed}`;
}
