/** @import { Arc } from "../../engine/protocol" */
import { useEffect, useState } from "preact/hooks";
import { counted, link } from "../../base/words.js";
import { download } from "../../commands/export.js";
import { extremesOf } from "../../project/extremes.js";
import { pairKey } from "../../project/knowledge.js";
import { questionnaireOf } from "../../questionnaire/Questionnaire.jsx";
import { inspection, needInspection } from "../../state/data.js";
import { project } from "../../state/history.js";
import { result } from "../../state/learning.js";
import { lags, stepUnit } from "../../state/time.js";
import { names } from "../../state/view.js";
import { Button } from "../../widgets/buttons.jsx";
import { Dialog } from "../../widgets/Dialog.jsx";
import { Checkbox, Select } from "../../widgets/fields.jsx";

/** As many as someone will answer on a phone. */
const PRESELECTED = 10;

/** In the table's order, lest the wording give away which direction or lag the result favours. @type {(pair: Arc) => Arc} */
const neutral = ({ from, to }) =>
  names.value.indexOf(from) < names.value.indexOf(to) ? { from, to } : { from: to, to: from };

/** Chooses the pairs to ask about, and saves the file to send. @param {{ onClose: () => void }} props */
export function QuestionnaireDialog({ onClose }) {
  const [added, setAdded] = useState(/** @type {Arc[]} */ ([]));
  const [ticks, setTicks] = useState(/** @type {Map<string, boolean>} */ (new Map()));
  useEffect(needInspection, []);

  const suggested = (result.value?.questions ?? [])
    .filter(({ from, to }) => names.value.includes(from) && names.value.includes(to))
    .slice(0, PRESELECTED);
  const offered = new Map([...suggested, ...added].map(neutral).map((pair) => [pairKey(pair), pair]));
  const pairs = [...offered.values()].filter((pair) => ticks.get(pairKey(pair)) !== false);
  /** @type {(key: string, isTicked: boolean) => void} */
  const tick = (key, isTicked) => setTicks(new Map(ticks).set(key, isTicked));

  function save() {
    const extremes = new Map(names.value.map((name) => [name, extremesOf(inspection.value, name)]));
    download(
      "-questionnaire.html",
      questionnaireOf({
        title: project.value.title,
        variables: names.value,
        pairs,
        extremes,
        lags: lags.value,
        unit: stepUnit.value,
      }),
    );
    onClose();
  }

  return (
    <Dialog
      title="Make a questionnaire"
      wide
      onClose={onClose}
      buttons={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button look="primary" disabled={pairs.length === 0 || !inspection.value} onClick={save}>
            Save {counted(pairs.length, "question")}
          </Button>
        </>
      }
    >
      <p>
        One small file to send to an expert. It opens offline, on a phone too, and names the variables but holds no data
        and nobody’s answers. Drop the file that comes back on this page.
      </p>
      <small>
        {suggested.length > 0
          ? "The most useful questions come first."
          : "The result suggests no questions. Add your own."}
      </small>
      <ul class="asked-pairs" aria-label="Pairs to ask about">
        {[...offered].map(([key, pair]) => (
          <li key={key}>
            <Checkbox label={link(pair)} checked={pairs.includes(pair)} onChange={(isTicked) => tick(key, isTicked)} />
          </li>
        ))}
      </ul>
      <PairPicker
        onPick={(pair) => {
          setAdded([...added, pair]);
          tick(pairKey(pair), true);
        }}
      />
    </Dialog>
  );
}

/** @param {{ onPick: (pair: Arc) => void }} props */
function PairPicker({ onPick }) {
  const [pair, setPair] = useState({ from: names.value[0], to: names.value[1] });
  const choices = names.value.map((name) => ({ name, label: name }));
  return (
    <div class="pair-picker toolbar">
      <Select
        label="One variable"
        value={pair.from}
        choices={choices}
        onChange={(from) => setPair({ ...pair, from })}
      />
      and
      <Select label="Another variable" value={pair.to} choices={choices} onChange={(to) => setPair({ ...pair, to })} />
      <Button disabled={pair.from === pair.to} onClick={() => onPick(pair)}>
        Add
      </Button>
    </div>
  );
}
