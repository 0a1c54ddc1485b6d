/** @import { Arc, Belief } from "../../engine/protocol" */
import { useEffect } from "preact/hooks";
import { extremesOf } from "../../project/extremes.js";
import { findBelief, inLikelierDirection } from "../../project/knowledge.js";
import { setSign, statedBeliefs } from "../../state/beliefs.js";
import { data, inspection, needInspection } from "../../state/data.js";
import { knowledge } from "../../state/knowledge.js";
import { byActiveExpert, selectPair } from "../../state/view.js";
import { Segmented } from "../../widgets/fields.jsx";

/** @type {{ name: NonNullable<Belief["sign"]> | "", label: string }[]} */
const SIGNS = [
  { name: "", label: "No sign" },
  { name: "raises", label: "Raises" },
  { name: "lowers", label: "Lowers" },
];

/** Whether both ends are ordered and a link is not ruled out. @param {Belief} belief */
const canHaveSign = ({ from, to, none }) => none < 1 && [from, to].every((name) => extremesOf(inspection.value, name));

/** A sign already given can always be taken back. @param {{ belief: Belief }} props */
export function Sign({ belief }) {
  useEffect(needInspection, [data.value]);
  const { from, to, sign, none } = inLikelierDirection(belief);
  const [cause, effect] = [from, to].map((name) => extremesOf(inspection.value, name));
  if (!sign && !canHaveSign(belief)) return null;
  return (
    <div class="sign" title="Keys: + for Raises, − for Lowers">
      <Segmented label="Sign" value={sign ?? ""} choices={SIGNS} onChange={(it) => setSign(belief, it || undefined)} />
      {none === 1 && <p class="hint">The sign has no part while the link is ruled out.</p>}
      {cause && effect && none < 1 && (
        <p class="hint">
          {sign ? "As" : "Raises: as"} {from} goes from “{cause.low}” to “{cause.high}”, {to} tends to “
          {sign === "lowers" ? effect.low : effect.high}”.
        </p>
      )}
      {inspection.value && !(cause && effect) && (
        <p class="hint">A sign needs states in order, which those of {cause ? to : from} are not.</p>
      )}
    </div>
  );
}

/** @type {Map<string, Belief["sign"]>} */
const KEYS = new Map([
  ["+", "raises"],
  ["-", "lowers"],
]);

/** A key gives the speaker's belief about a pair its sign, and takes it back if pressed again. @type {(pair: Arc, key: string) => void} */
export function chooseSignByKey(pair, key) {
  const sign = KEYS.get(key);
  const belief = sign && findBelief({ ...knowledge.value, beliefs: statedBeliefs.value }, byActiveExpert(pair));
  if (!belief) return;
  if (belief.sign === sign) setSign(belief, undefined);
  else if (canHaveSign(belief)) setSign(belief, sign);
  selectPair(pair);
}
