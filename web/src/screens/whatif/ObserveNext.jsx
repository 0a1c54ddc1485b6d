/** @import { Candidate, Marginal, Ranking } from "../../engine/protocol" */
import { useRef, useState } from "preact/hooks";
import { percent } from "../../base/words.js";
import { isRankingOpen, ranking } from "../../state/ranking.js";
import { answer, mode, setNumber, toggle } from "../../state/whatif.js";
import { Button } from "../../widgets/buttons.jsx";
import { TextInput } from "../../widgets/fields.jsx";
import { Disclosure } from "../../widgets/panels.jsx";
import "./observeNext.css";

const SHOWN_AT_FIRST = 5;

/** The variables that would tell most about the selected one, each of which can be observed on the spot. */
export function ObserveNext() {
  const { found, refusal } = ranking.value ?? {};
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** The row that has the focus is about to go. @param {() => void} set */
  const observe = (set) => {
    panel.current?.focus({ preventScroll: true });
    mode.value = "observe";
    set();
  };
  return (
    <Disclosure
      title="What to observe next"
      unfolds={isRankingOpen.value}
      onToggle={(is) => (isRankingOpen.value = is)}
    >
      <div class="stack observe-next" ref={panel} tabIndex={-1}>
        {found ? <Candidates found={found} observe={observe} /> : <p role="status">{refusal ?? "Ranking…"}</p>}
      </div>
    </Disclosure>
  );
}

/** @param {{ found: Ranking, observe: (set: () => void) => void }} props */
function Candidates({ found, observe }) {
  const [chosen, choose] = useState(/** @type {string | undefined} */ (undefined));
  const [isWhole, setWhole] = useState(false);
  const telling = found.candidates.filter(({ bits }) => bits > 0);
  const marginal = answer.value?.posteriors.find(({ name }) => name === chosen);
  if (telling.length === 0) {
    return <p role="status">No single observation would tell {found.exact ? "any" : "noticeably"} more about it.</p>;
  }
  return (
    <>
      <ol aria-label="What to observe next">
        {(isWhole ? telling : telling.slice(0, SHOWN_AT_FIRST)).map((candidate) => {
          const isChosen = candidate.name === chosen;
          return (
            <li key={candidate.name}>
              <Row {...candidate} isChosen={isChosen} onClick={() => choose(isChosen ? undefined : candidate.name)} />
              {isChosen && marginal && <Finding marginal={marginal} observe={observe} />}
            </li>
          );
        })}
      </ol>
      {telling.length > SHOWN_AT_FIRST && (
        <Button look="quiet" onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show all ${telling.length}`}
        </Button>
      )}
      <p class="hint">Click one to say what you saw. {found.text}</p>
    </>
  );
}

/** @param {Candidate & { isChosen: boolean, onClick: () => void }} props */
function Row({ name, bits, share, isChosen, onClick }) {
  return (
    <button
      type="button"
      class="candidate"
      aria-expanded={isChosen}
      title={`Mutual information: ${bits.toLocaleString("en", { maximumSignificantDigits: 2 })} bits`}
      style={{ "--share": `${100 * share}%` }}
      onClick={onClick}
    >
      <span>{name}</span> <strong>{percent(share)}</strong>
    </button>
  );
}

/** Takes what was seen of one variable. @param {{ marginal: Marginal, observe: (set: () => void) => void }} props */
function Finding({ marginal: { name, states, number }, observe }) {
  return (
    <div class="chips">
      {number ? (
        <TextInput
          numeric
          focused
          value=""
          label={`The value seen of ${name}`}
          placeholder="Type the value seen"
          onCommit={(text) => text.trim() && observe(() => setNumber(name, text.trim()))}
        />
      ) : (
        states.map((state) => (
          <button key={state} type="button" onClick={() => observe(() => toggle(name, state))}>
            {state}
          </button>
        ))
      )}
    </div>
  );
}
