/** @import { Choices, Effect, EffectQuestion, Inspection, LearnedArc, LearnResult } from "../../engine/protocol" */
/** @import { Project } from "../../project/project.js" */
/** @import { Reply } from "../../state/answers.js" */
import { asLearned, counted, decimal, sureness, unitOf } from "../../base/words.js";
import { sampledNetwork } from "../../project/project.js";
import { later, timedArrow } from "../shared/later.js";
import { STRENGTH_MEANING, strengthOf } from "../shared/strength.js";
import { arrowSureness } from "../shared/sureness.js";
import { AnswersChapter } from "./AnswersChapter.jsx";
import { ComparisonChapter } from "./ComparisonChapter.jsx";
import { DataChapter } from "./DataChapter.jsx";
import { mainFindings } from "./findings.js";
import { KnowledgeChapter } from "./KnowledgeChapter.jsx";
import { MethodChapter, SourcesChapter } from "./MethodChapter.jsx";
import { Chapter, Table } from "./parts.jsx";
import { saidIn } from "./said.js";
import { STYLE } from "./style.js";

/**
 * @typedef {object} Facts
 * @property {Project} work
 * @property {LearnResult} result learned from `work`
 * @property {(Reply<Effect> & { question: EffectQuestion })[]} answers to the questions of `work`
 * @property {Element} picture of `result`
 * @property {Inspection} inspection
 * @property {Choices} choices
 */

const DIRECTIONS = { data: "From the data", beliefs: "From beliefs or tiers", open: "Open: may run either way" };

/** The title of a report that has been given none. @param {Project} work */
export function defaultTitle(work) {
  const network = sampledNetwork(work);
  return network && work.title === network.name ? `Learned from a sample of ${network.name}` : work.title;
}

/** The content of the report's html element. @param {Facts} facts */
export function Report(facts) {
  const { work, result } = facts;
  const { ends, stated } = saidIn(facts);
  const beliefs = ends.length + stated.length;
  const network = sampledNetwork(work);
  const { title = defaultTitle(work), author } = work.report ?? {};
  const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  return (
    <>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title} · Credence report</title>
        {author && <meta name="author" content={author} />}
        <style>{STYLE}</style>
      </head>
      <body>
        <header>
          <p class="kicker">Credence report · {date}</p>
          <h1>{title}</h1>
          {author && <p class="author">{author}</p>}
          <p class="lede">
            From {counted(result.rows, unitOf(result))} of {counted(result.variables.length, "variable")}
            {beliefs > 0 && `, and ${counted(beliefs, "belief")} stated by experts`}.
            {network && " This is the network that those rows give, which may differ from the one in the file."}
          </p>
        </header>
        <main>
          <AnswersChapter {...facts} />
          <NetworkChapter {...facts} />
          <FindingsChapter {...facts} />
          <ComparisonChapter {...facts} />
          <ArcsChapter {...facts} />
          <KnowledgeChapter {...facts} />
          <DataChapter {...facts} />
          <MethodChapter {...facts} />
          <SourcesChapter {...facts} />
        </main>
      </body>
    </>
  );
}

/** @param {Facts} facts */
function NetworkChapter({ result, picture }) {
  const { arcs } = result;
  const isAverage = result.weaker !== undefined;
  const hasShared = result.shared?.some((link) => arcs.some((arc) => timedArrow(arc) === timedArrow(link)));
  return (
    <Chapter title="The network">
      {result.stopped && result.convergence?.ended !== "stopped" && (
        <p class="caution">Stopped early: this is the best network found by then.</p>
      )}
      {result.convergence?.settled === false && <p class="caution">{result.convergence.text}</p>}
      <figure>
        <div ref={(frame) => frame?.replaceChildren(picture)} />
        <figcaption>
          The learned network. {isAverage && "Its links are at least 50% sure. "}
          {hasShared && "Where near copies share such a link, the likeliest of their arrows stands for it. "}
          {arcs.some(({ lag }) => lag) && "An arrow with two strokes acts later, by the time on its tag. "}
          The data’s directions assume no hidden common cause.
        </figcaption>
      </figure>
      {arcs.length === 0 && <p>No link is strong enough to draw.</p>}
    </Chapter>
  );
}

/** @param {Facts} facts */
function FindingsChapter(facts) {
  const findings = mainFindings(facts);
  if (findings.length === 0) return null;
  return (
    <Chapter title="Main findings">
      <ul>
        {findings.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Chapter>
  );
}

/** @param {Facts} facts */
function ArcsChapter({ result }) {
  const { arcs } = result;
  if (arcs.length === 0) return null;
  return (
    <Chapter title="The links in detail">
      {result.weaker ? (
        <Table
          caption="Arcs"
          heads={["Arc", "How strong?", "Linked, either way", "Linked this way", "What it rests on"]}
          numeric={[2, 3]}
          rows={arcs.map((arc) => [
            asLearned(arc) + later(arc),
            influenceOf(arc),
            sureness(arc),
            arrowSureness(arc, result) ?? "open",
            <p key="reason">{arc.reason}</p>,
          ])}
        />
      ) : (
        <Table
          caption="Arcs"
          heads={["Arc", "How strong?", "Direction", "Gain in data score"]}
          numeric={[3]}
          rows={arcs.map((arc) => [
            asLearned(arc) + later(arc),
            influenceOf(arc),
            DIRECTIONS[arc.direction],
            decimal(arc.gain, 1),
          ])}
        />
      )}
      <p>{STRENGTH_MEANING}</p>
    </Chapter>
  );
}

/** @param {LearnedArc} arc */
const influenceOf = (arc) => (
  <>
    {strengthOf(arc) ?? "too few rows to say"}
    {arc.influence && <p>{arc.influence}</p>}
  </>
);
