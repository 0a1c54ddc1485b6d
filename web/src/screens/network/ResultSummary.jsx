import { project } from "../../state/history.js";
import { isLive, isStale, result } from "../../state/learning.js";
import { selection, selectPair } from "../../state/view.js";
import { Section } from "../../widgets/panels.jsx";
import { arrow, counted, decimal } from "../../widgets/words.js";

const DIRECTIONS = { data: "", beliefs: "direction from you", open: "either way" };

export function ResultSummary() {
  const { credit, table } = project.value;
  const learned = result.value;
  const isOutdated = isStale.value && !isLive.value;
  return (
    <>
      {!selection.value && (
        <div class="welcome">
          <p>
            <strong>Drag one variable onto another</strong> to say that it probably causes it.
          </p>
          {credit && <p>Drop a CSV here to use your own data.</p>}
        </div>
      )}
      <Section title="Result" tools={learned && <small>{counted(learned.arcs.length, "arrow")}</small>}>
        {!learned && <p class="hint">Nothing yet.</p>}
        {isOutdated && <p class="callout warn">This is from before your last change. Press Learn to update it.</p>}
        {learned?.stopped && <p class="callout warn">Stopped early: this is the best network found so far.</p>}
        {learned && (
          <dl class="figures">
            <div>
              <dt>Data score</dt>
              <dd>{decimal(learned.score.data, 1)}</dd>
            </div>
            <div>
              <dt>Belief term</dt>
              <dd>{decimal(learned.score.prior, 1)}</dd>
            </div>
            <div>
              <dt>Total</dt>
              <dd>{decimal(learned.score.total, 1)}</dd>
            </div>
          </dl>
        )}
        <ul class="rows" aria-label="Learned arcs">
          {learned?.arcs.map((arc) => (
            <li key={arrow(arc)}>
              <button type="button" title={arrow(arc)} onClick={() => selectPair(arc)}>
                <span>{arrow(arc)}</span> <small>{DIRECTIONS[arc.direction]}</small>
              </button>
            </li>
          ))}
        </ul>
        {learned?.arcs.length === 0 && <p class="hint">The data show no link strong enough to draw.</p>}
        {[...table.notes, credit].filter(Boolean).map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      </Section>
    </>
  );
}
