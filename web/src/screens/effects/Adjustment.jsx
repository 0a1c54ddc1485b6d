/** @import { Effect } from "../../engine/protocol" */
import { intervalOf } from "../../base/effectWords.js";
import { percent } from "../../base/words.js";
import { Disclosure } from "../../widgets/panels.jsx";

/** @param {{ effect: Effect }} props */
export function Adjustment({ effect }) {
  const { minimal, validShare, avoid } = effect.adjustment;
  return (
    <Disclosure title="What to adjust for, and what not">
      <dl class="adjustment">
        {intervalOf(effect) && minimal.length > 0 && (
          <>
            <dt>Best set</dt>
            <dd>
              <Variables names={effect.adjustFor} />
              <p class="hint">The most precise. It is valid in {percent(validShare)} of the drawn graphs.</p>
            </dd>
          </>
        )}
        <dt>Minimal sets</dt>
        <dd>
          {minimal.map((names) => (
            <Variables key={names.join()} names={names} />
          ))}
          <p class="hint">
            {minimal.length > 0 ? "Each is enough, with none to spare." : "No set of the table’s variables is enough."}
          </p>
        </dd>
        {avoid.length > 0 && (
          <>
            <dt>Do not adjust for</dt>
            <dd>
              {avoid.map(({ variable, role, text }) => (
                <div key={variable}>
                  <strong>{variable}</strong> <small>{role}</small>
                  <p class="hint">{text}</p>
                </div>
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
