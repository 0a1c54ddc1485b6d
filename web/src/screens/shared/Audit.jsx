/** @import { Arc, Implication } from "../../engine/protocol" */
import { ListChecks } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../base/words.js";
import { auditing } from "../../state/audit.js";
import { project } from "../../state/history.js";
import { Button } from "../../widgets/buttons.jsx";
import { ProgressBar } from "../../widgets/panels.jsx";
import "./audit.css";

/** @param {Arc[]} arcs */
const ends = (arcs) => arcs.map(({ from, to }) => ({ from, to }));

/**
 * Checks a graph against the open table on request, or at once. An answer is shown only for the graph that it is about.
 * @param {{ arcs: Arc[], variables?: string[], confounded?: Arc[], selectedBy?: string[], isImmediate?: boolean }} props
 */
export function Audit({ arcs, variables, confounded, selectedBy, isImmediate }) {
  const { data, table, knowledge } = project.value;
  const request = {
    data,
    variables: variables ?? table.variables.map(({ name }) => name),
    arcs: ends(arcs),
    confounded: ends((variables ? confounded : knowledge.confounded) ?? []),
    selectedBy: variables ? selectedBy : knowledge.selectedBy,
  };
  const key = JSON.stringify(request);
  const areRowsDependent = Boolean(table.roles?.groups || table.roles?.time);
  useEffect(() => {
    if (isImmediate && !areRowsDependent) auditing.run(request);
    return () => auditing.cancel();
  }, [key]);
  const { input, output } = auditing.outcome.value ?? {};
  const progress = auditing.progress.value;
  if (areRowsDependent) return <p class="hint">Its independences cannot be tested on rows in groups or in a series.</p>;
  if (progress) return <ProgressBar progress={progress} onStop={() => auditing.cancel()} />;
  if (!output || JSON.stringify(input) !== key) {
    return (
      <div class="toolbar">
        <Button icon={ListChecks} onClick={() => auditing.run(request)}>
          Test its independences
        </Button>
      </div>
    );
  }
  const unlisted = output.count - output.implications.length;
  return (
    <div class="stack">
      <p class={output.rejected > 0 ? "callout warn" : "hint"} role="status">
        {output.text}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ul class="implications" aria-label="Implied independences" tabIndex={0}>
        {output.implications.map((implication) => (
          <Row key={JSON.stringify([implication.from, implication.to])} {...implication} />
        ))}
      </ul>
      {unlisted > 0 && <p class="hint">The list leaves out {counted(unlisted, "test")} with higher p-values.</p>}
    </div>
  );
}

/** @param {Implication} props */
function Row({ from, to, given, name, p, rejected }) {
  return (
    <li>
      <span>
        {from} and {to}
        {given.length > 0 && <small> given {given.join(", ")}</small>}
      </span>
      <small title={name}>
        {rejected && <strong>rejected </strong>}
        {p < 0.001 ? "p < 0.001" : `p = ${p.toPrecision(2)}`}
      </small>
    </li>
  );
}
