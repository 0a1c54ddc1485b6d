/** @import { Convergence, LearnedArc } from "../../engine/protocol" */

import { asLearned, counted, decimal, percent, sureness } from "../../base/words.js";
import { pairKey } from "../../project/knowledge.js";
import { project } from "../../state/history.js";
import { isOutdated, learnedArcs, learning, result, sharedLinkOf } from "../../state/learning.js";
import { canRunLonger, runLonger } from "../../state/relearning.js";
import { drawnArcs, isSlightHidden, slightArcs } from "../../state/slightArcs.js";
import { selectPair, threshold } from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Checkbox } from "../../widgets/fields.jsx";
import { Disclosure, Section } from "../../widgets/panels.jsx";
import { Audit } from "../shared/Audit.jsx";
import { timedArrow, when } from "../shared/later.js";
import { surenessInWords } from "../shared/sureness.js";

const DIRECTIONS = { data: "", beliefs: "direction from you", open: "either way" };

/** @param {LearnedArc} arc */
function remarkOn(arc) {
  return arc.source ? `${groundOf(arc)} · ${sureness(arc)}` : DIRECTIONS[arc.direction];
}

/** Why an arc is on show, in a word or two. @param {LearnedArc} arc */
function groundOf(arc) {
  const { source, probability = 0 } = arc;
  if (sharedLinkOf(arc)) return "shared";
  if (probability < 0.5 && result.value?.arcs.includes(arc)) return "for a path";
  return probability < 0.35 ? "unlikely" : source;
}

/** @param {LearnedArc} arc */
function titleOf(arc) {
  if (arc.reason && result.value) return `${surenessInWords(arc, result.value)} ${arc.reason}`;
  return arc.direction === "open" ? `${asLearned(arc)}, direction open` : timedArrow(arc);
}

/** @param {{ arc: LearnedArc }} props */
export function ArcRow({ arc }) {
  return (
    <li>
      <button type="button" title={titleOf(arc)} onClick={() => selectPair(arc, { isFolded: true })}>
        <span>
          {asLearned(arc)}
          {arc.lag
            ? [
                ", ",
                <span key="lag" class="delay">
                  {when(arc).trim()}
                </span>,
              ]
            : null}
        </span>{" "}
        <small>{remarkOn(arc)}</small>
      </button>
    </li>
  );
}

export function ResultSummary() {
  const learned = result.value;
  const arcs = drawnArcs.value;
  return (
    <Section title="Result" tools={learned && <small>{counted(arcs.length, "link")}</small>}>
      {!learned && (
        <p class="hint">{learning.running.value ? "Learning from the table…" : "Press Learn to find the network."}</p>
      )}
      {isOutdated.value && <p class="callout warn">This is from before your last change. Press Learn to update it.</p>}
      {learned?.stopped && learned.convergence?.ended !== "stopped" && (
        <p class="callout warn">Stopped early: this is the best network found so far.</p>
      )}
      {learned?.convergence?.settled === false && <Agreement {...learned.convergence} />}
      {!isOutdated.value && <ClassNotes />}
      {learned?.weaker && <Threshold />}
      {slightArcs.value.size > 0 && <SlightSwitch />}
      <ul class="rows" aria-label="Learned arcs">
        {arcs.map((arc) => (
          <ArcRow key={pairKey(arc)} arc={arc} />
        ))}
      </ul>
      {learned?.weaker && arcs.length > 0 && (
        <p class="hint">
          Each link’s source, and its probability whichever way it runs.
          {arcs.some(({ direction }) => direction === "open") && " A line with no arrowhead may run either way."}
          {arcs.some(sharedLinkOf) && " A shared arrow stands for a link that is sure, though near copies divide it."}
        </p>
      )}
      {learned && arcs.length === 0 && <p class="hint">No link is strong enough to draw.</p>}
      {learned?.convergence?.settled && <Agreement {...learned.convergence} />}
    </Section>
  );
}

/** What PC or GES has to say of its run, such as that it gave soft beliefs no weight. */
function ClassNotes() {
  const learned = result.value;
  if (!learned || !["pc", "ges"].includes(learned.settings.search ?? "")) return null;
  return learned.noteDetails
    ?.filter(({ kind }) => ["search", "belief", "sign"].includes(kind))
    .map(({ text }) => (
      <p key={text} class="callout warn">
        {text}
      </p>
    ));
}

function Threshold() {
  return (
    <label class="threshold">
      <span title="This changes only what is drawn and listed here">At least {percent(threshold.value)} sure</span>
      <input
        type="range"
        aria-label="Threshold"
        aria-valuetext={percent(threshold.value)}
        min={0.05}
        max={0.95}
        step={0.05}
        value={threshold.value}
        onInput={(event) => {
          threshold.value = event.currentTarget.valueAsNumber;
        }}
      />
    </label>
  );
}

function SlightSwitch() {
  return (
    <Checkbox
      label={`Hide ${counted(slightArcs.value.size, "slight arrow")}`}
      checked={isSlightHidden.value}
      onChange={(isHidden) => {
        isSlightHidden.value = isHidden;
      }}
    />
  );
}

/** @param {Convergence} props */
function Agreement({ settled, text, ended }) {
  return (
    <div class={`agreement toolbar ${settled ? "" : "callout warn"}`}>
      <p class={`spacer ${settled ? "hint" : ""}`}>{text}</p>
      {ended !== "exact" && (
        <Button disabled={!canRunLonger.value} onClick={runLonger}>
          Run longer
        </Button>
      )}
    </div>
  );
}

export function TableNotes() {
  const { notes } = project.value.table;
  if (notes.length === 0) return null;
  return (
    <Disclosure title={`How the table was read (${counted(notes.length, "note")})`}>
      {notes.map((note) => (
        <p key={note} class="hint">
          {note}
        </p>
      ))}
    </Disclosure>
  );
}

export function ResultAudit() {
  if (!result.value) return null;
  return (
    <Disclosure title="Check against the data">
      <p class="hint">The network was learned from this table, so it passes more easily than one drawn beforehand.</p>
      <Audit arcs={learnedArcs.value} />
    </Disclosure>
  );
}

export function Scores() {
  if (!result.value) return null;
  const { data, prior, total } = result.value.score;
  return (
    <Disclosure title="Scores">
      <dl class="figures">
        {Object.entries({ "Data score": data, "Belief term": prior, Total: total }).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{decimal(value, 1)}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}
