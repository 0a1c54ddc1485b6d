/** @import { Facts } from "./Report.jsx" */
/** @import { Basis } from "../../state/answers.js" */
/** @import { Project } from "../../project/project.js" */
/** @import { EffectQuestion, LearnedArc } from "../../engine/protocol" */
import { render } from "preact";
import { Canvas } from "../../canvas/Canvas.jsx";
import { confoundedEdge } from "../../canvas/confounded.js";
import { pictureOfGraph } from "../../canvas/graphPicture.js";
import { Key, keyTo } from "../../canvas/Key.jsx";
import { currentResult } from "../../commands/currentResult.js";
import { download } from "../../commands/export.js";
import { call } from "../../engine/client.js";
import { svgOf } from "../../files/picture.js";
import { lanesFor } from "../../layout/lanes.js";
import { layout } from "../../layout/layout.js";
import { variableNames } from "../../project/project.js";
import { basis, effectOf } from "../../state/answers.js";
import { positions } from "../../state/arrangement.js";
import { project } from "../../state/history.js";
import { Job } from "../../state/job.js";
import { report } from "../../state/notices.js";
import { learnedEdges } from "../shared/edges.js";
import { Report } from "./Report.jsx";

/** Answers the report's questions, one after another. */
export const answering = new Job(
  "Answering the questions",
  async (/** @type {{ basis: Basis, questions: EffectQuestion[] }} */ { basis, questions }, options) => {
    const answers = [];
    for (const question of questions) {
      options.onProgress({ stage: `Answering question ${answers.length + 1} of ${questions.length}` });
      answers.push({ question, ...(await effectOf(basis, question, { ...options, onProgress() {} })) });
    }
    return answers;
  },
);

/** Hands the user the report. Everything in it is read at one moment, so later edits cannot mix in. */
export async function saveReport() {
  try {
    const result = await currentResult();
    const now = { work: project.value, result };
    const [answers, picture, inspection, choices] = await Promise.all([
      basis.value && answering.run({ basis: basis.value, questions: now.work.effects ?? [] }),
      pictureOf(now.work, result.arcs),
      call("inspect", now.work.data),
      call("choices", {}),
    ]);
    const ending = now.work.network ? "-learned-report.html" : "-report.html";
    if (answers) download(ending, "<!doctype html>\n", htmlOf({ ...now, answers, picture, inspection, choices }));
  } catch (error) {
    report(error, "No report was made. ");
  }
}

/** The browser does the writing, so users' text is always escaped. @param {Facts} facts */
function htmlOf(facts) {
  const page = document.createElement("html");
  page.lang = "en";
  render(<Report {...facts} />, page);
  return page.outerHTML;
}

/** Draws the arcs on a canvas out of sight, whichever tab is on show. @type {(work: Project, arcs: LearnedArc[]) => Promise<Element>} */
async function pictureOf(work, arcs) {
  const [names, { tiers }] = [variableNames(work), work.knowledge];
  const points = work.positions.size > 0 ? positions.value : await layout({ nodes: names, arcs, tiers });
  const [edges, { confounded = [] }] = [learnedEdges(arcs), work.knowledge];
  const canvas = (
    <Canvas
      label="The learned network"
      nodes={names.map((name) => ({ name, x: 0, y: 0, ...points.get(name) }))}
      edges={edges}
      confounded={confounded}
      lanes={lanesFor(tiers, points)}
      selection={null}
      onSelect={() => {}}
    >
      <Key entries={keyTo([...edges, ...confounded.map(confoundedEdge)])} />
    </Canvas>
  );
  const svg = pictureOfGraph(canvas, [], svgOf);
  return new DOMParser().parseFromString(await svg.text(), "image/svg+xml").documentElement;
}
