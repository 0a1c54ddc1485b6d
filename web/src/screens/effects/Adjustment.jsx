/** @import { Effect } from "../../engine/protocol" */
import { Fragment } from "preact";
import { intervalOf } from "../../base/effectWords.js";
import { groups } from "../../base/groups.js";
import { percent } from "../../base/words.js";
import { Disclosure } from "../../widgets/panels.jsx";

const ROLES = { mediator: "Mediator", descendant: "Descendant", collider: "Collider", later: "Later" };

/** @param {string[][]} minimal */
function remarkOn(minimal) {
  if (minimal.length === 0) return "No set of the table’s variables is enough.";
  if (minimal[0].length === 0) return "In a typical plausible network, nothing confounds the effect.";
  return `${minimal.length > 1 ? "Each" : "It"} is enough, unless the network lacks a weak arc.`;
}

/** @param {{ effect: Effect }} props */
export function Adjustment({ effect }) {
  const { minimal, validShare, avoid } = effect.adjustment;
  const isIdentified = intervalOf(effect) !== undefined;
  if (isIdentified && minimal.length === 0) return null; // the cause cannot reach the outcome
  return (
    <Disclosure title="What to adjust for, and what not">
      <dl class="adjustment">
        {isIdentified && (
          <>
            <dt>Adjusted for</dt>
            <dd>
              <Variables names={effect.adjustFor} />
              <p class="hint">This set is valid in {percent(validShare)} of the plausible networks.</p>
            </dd>
          </>
        )}
        <dt>Minimal sets</dt>
        <dd>
          {minimal.map((names) => (
            <Variables key={names.join()} names={names} />
          ))}
          <p class="hint">{remarkOn(minimal)}</p>
        </dd>
        {avoid.length > 0 && (
          <>
            <dt>Do not adjust for</dt>
            <dd>
              {groups(avoid, ({ role }) => role).map((alike) => (
                <Fragment key={alike[0].role}>
                  <Variables names={alike.map(({ variable }) => variable)} />
                  <p class="hint">
                    <strong>{ROLES[alike[0].role]}.</strong> {[...new Set(alike.map(({ text }) => text))].join(" ")}
                  </p>
                </Fragment>
              ))}
            </dd>
          </>
        )}
      </dl>
    </Disclosure>
  );
}

/** @param {{ names: string[] }} props */
function Variables({ names }) {
  if (names.length === 0) return <p>Nothing</p>;
  return (
    <ul class="tags">
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}
