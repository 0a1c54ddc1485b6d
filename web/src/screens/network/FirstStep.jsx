/** @import { FirstOrder } from "../../project/firstOrder.js" */
import { Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { restOf, soundsEarly, tiersOf } from "../../project/firstOrder.js";
import { answerFirstStep, saveFirstStep, skipFirstStep } from "../../state/firstStep.js";
import { names } from "../../state/view.js";
import { Button, IconButton } from "../../widgets/buttons.jsx";
import { Select } from "../../widgets/fields.jsx";
import "./firstStep.css";

const SIDES = /** @type {const} */ ([
  { rest: "before", label: "Before it" },
  { rest: "after", label: "After it" },
  { rest: "mixed", label: "Both, or unsure" },
]);

/** @type {(blank: string, among: string[]) => { name: string, label: string }[]} */
const choicesOf = (blank, among) => [{ name: "", label: blank }, ...among.map((name) => ({ name, label: name }))];

/**
 * Asks what was there first and what is the outcome. A column picked from the list counts at once, and + makes room for another.
 * @param {{ order: FirstOrder, onLeave: () => void }} props `onLeave` takes over the focus
 */
export function FirstStep({ order, onLeave }) {
  const { first, outcome } = order;
  const [listed, setListed] = useState("");
  const candidates = names.value.filter((name) => name !== outcome);
  const offered = candidates.filter((name) => name !== listed && (soundsEarly(name) || first.includes(name)));
  const others = candidates.filter((name) => !offered.includes(name));
  const without = (/** @type {string} */ name) => first.filter((other) => other !== name);
  const asksRest = outcome !== undefined && restOf(order, names.value).length > 0;
  const isReady = tiersOf(order, names.value).length > 0 && (!asksRest || order.rest !== undefined);
  /** @param {() => unknown} act */
  const leaving = (act) => () => {
    onLeave();
    act();
  };
  return (
    <section class="welcome first-step" aria-label="What came first">
      <header>
        <h2>What was there first?</h2>
        <IconButton icon={X} label="Skip this step" onClick={leaving(skipFirstStep)} />
      </header>
      <p>Data seldom show what causes what.</p>
      {offered.length > 0 && (
        <fieldset class="chips" aria-label="There first">
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={first.includes(name)}
              onClick={() => answerFirstStep({ first: first.includes(name) ? without(name) : [...first, name] })}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      <div class="toolbar">
        <Select
          label="A column that was there first"
          value={others.includes(listed) ? listed : ""}
          choices={choicesOf(offered.length > 0 ? "Another column…" : "Choose a column…", others)}
          onChange={(name) => {
            answerFirstStep({ first: [...without(listed), ...(name ? [name] : [])] });
            setListed(name);
          }}
        />
        <IconButton icon={Plus} label="Name one more" onClick={() => setListed("")} />
      </div>
      <h2>And what is the outcome?</h2>
      <div class="toolbar">
        <Select
          label="The outcome"
          value={outcome ?? ""}
          choices={choicesOf("None", names.value)}
          onChange={(name) => answerFirstStep({ outcome: name || undefined, rest: undefined })}
        />
      </div>
      {asksRest && (
        <fieldset class="chips">
          <legend>When did the other columns come?</legend>
          {SIDES.map(({ rest, label }) => (
            <button
              key={rest}
              type="button"
              aria-pressed={order.rest === rest}
              onClick={() => answerFirstStep({ rest })}
            >
              {label}
            </button>
          ))}
        </fieldset>
      )}
      {(first.length > 0 || outcome) && (
        <Button disabled={!isReady} onClick={leaving(() => saveFirstStep(order))}>
          Save as tiers
        </Button>
      )}
    </section>
  );
}
