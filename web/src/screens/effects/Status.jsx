/** @import { estimating, ranking } from "../../state/effects.js" */
import { actions } from "../../commands/actions.js";
import { basis } from "../../state/answers.js";
import { learning, result } from "../../state/learning.js";
import { Offer } from "../shared/Offer.jsx";

/** Says why there is no whole, current answer, unless one is on its way. @param {{ inquiry: typeof estimating | typeof ranking }} props */
export function Status({ inquiry }) {
  const reply = inquiry.reply.value;
  if (learning.progress.value || inquiry.job.progress.value) return null;
  if (!basis.value) {
    const text = result.value ? "The result is out of date. Learn for an answer." : "No network has been learned yet.";
    return <Offer text={text} label="Learn" run={actions.learn.run} />;
  }
  if (reply?.refusal) {
    return (
      <p class="callout refusal" role="alert">
        {reply.refusal}
      </p>
    );
  }
  if (reply && !reply.isCutShort) return null;
  const text = reply ? "Stopped before the end." : "This question has no answer yet.";
  return <Offer text={text} label="Try again" run={() => inquiry.run()} />;
}
