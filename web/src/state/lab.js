/** @import { Design, DesignRequest, Figure, Lab, Repetition, Report } from "../engine/protocol" */
import { signal } from "@preact/signals";
import { call } from "../engine/client.js";
import { repeatAll } from "../engine/repeat.js";
import { Job } from "./job.js";
import { report } from "./notices.js";

/**
 * What an experiment has shown so far, and what was asked for.
 * @typedef {{ request: DesignRequest, design: Design, repetitions: Repetition[], report: Report }} Run
 */

const REDRAW_MS = 400;

/** What the Lab shows: "lessons", "replay", "challenge", "figures" or "design". */
export const labView = signal("lessons");

export const figureName = signal("figure-2");

export const catalogue = signal(/** @type {Lab | undefined} */ (undefined));

export const loadCatalogue = () => call("lab", {}).then((lab) => (catalogue.value = lab), report);

/** The latest run of each experiment: "design", or a figure's name. */
export const runs = signal(/** @type {Map<string, Run>} */ (new Map()));

/** @type {Map<string, Job<DesignRequest, void>>} */
const jobs = new Map();

/** Each experiment has a job of its own, so that none stops another. @param {string} name */
export function jobOf(name) {
  const job = jobs.get(name) ?? new Job("Starting", (request, options) => experiment(name, request, options));
  jobs.set(name, job);
  return job;
}

/** The latest run, if it was made for this request. @type {(name: string, request: DesignRequest) => Run | undefined} */
export function runFor(name, request) {
  const run = runs.value.get(name);
  return JSON.stringify(run?.request) === JSON.stringify(request) ? run : undefined;
}

/** @param {Run | undefined} run */
export const isUnfinished = (run) => run !== undefined && run.report.repetitions < run.design.repetitions;

/**
 * Shows the repetitions as they come. A stopped run keeps them, and the same request goes on from there.
 * @param {string} name
 * @param {DesignRequest} request
 * @param {import("./job.js").JobOptions} options
 */
async function experiment(name, request, options) {
  const earlier = runFor(name, request);
  const finished = earlier && isUnfinished(earlier) ? [...earlier.repetitions] : [];
  const design = await call("design", request, { signal: options.signal });

  async function show() {
    const repetitions = [...finished];
    const report = await call("summarise", { design, repetitions });
    if (options.cancellation.aborted) return;
    runs.value = new Map(runs.value).set(name, { request, design, repetitions, report });
    const fraction = report.repetitions / design.repetitions;
    options.onProgress({ stage: `${report.repetitions} of ${design.repetitions}`, fraction });
  }

  await show();
  let isOver = false;
  const over = repeatAll(design, finished, options.signal, (batch) => finished.push(...batch)).finally(() => {
    isOver = true;
  });
  const ended = over.catch(() => {}); // a failure is thrown once the finished part is on show
  while (!isOver) {
    await Promise.race([ended, new Promise((resume) => setTimeout(resume, REDRAW_MS))]);
    if (!isOver) await show();
  }
  await show();
  await over;
}

/** The user's choices for all figures. */
export const figureOptions = signal(/** @type {Omit<DesignRequest, "figure" | "form">} */ ({}));

/** @type {(figure: Figure) => DesignRequest} */
export const figureRequest = ({ name }) => ({ ...figureOptions.value, figure: name });

/** @param {Figure} figure */
export const runFigure = (figure) => jobOf(figure.name).run(figureRequest(figure));

/** Shows a figure, and runs it unless it has been run with the present choices or an experiment is under way. @param {Figure} figure */
export function openFigure(figure) {
  figureName.value = figure.name;
  const isBusy = [...jobs.values()].some((job) => job.running.value);
  if (figure.design && !isBusy && !runFor(figure.name, figureRequest(figure))) runFigure(figure);
}
