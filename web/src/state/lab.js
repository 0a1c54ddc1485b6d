/** @import { Design, DesignRequest, Figure, Lab, Repetition, Report } from "../engine/protocol" */
import { signal } from "@preact/signals";
import { call } from "../engine/client.js";
import { repeatAll } from "../engine/repeat.js";
import { Job } from "./job.js";
import { report } from "./notices.js";

/**
 * What an experiment has shown so far, and what was asked for.
 * @typedef {{ request: DesignRequest, design: Design, report: Report }} Run
 */

const REDRAW_MS = 400;

/** What the Lab shows: "lessons", "replay", "challenge", "design" or a figure's name. */
export const labView = signal("lessons");

export const catalogue = signal(/** @type {Lab | undefined} */ (undefined));

export const loadCatalogue = () => call("lab", {}).then((lab) => (catalogue.value = lab), report);

/** The latest run of each view. */
export const runs = signal(/** @type {Map<string, Run>} */ (new Map()));

/** One experiment runs at a time. A stopped or displaced one keeps what it has shown. */
export const experimenting = new Job(
  "Starting",
  async (/** @type {{ view: string, request: DesignRequest }} */ { view, request }, options) => {
    const design = await call("design", request, { signal: options.signal });
    /** @type {Repetition[]} */
    const repetitions = [];

    async function show() {
      const report = await call("summarise", { design, repetitions });
      if (options.cancellation.aborted) return;
      runs.value = new Map(runs.value).set(view, { request, design, report });
      const fraction = report.repetitions / design.repetitions;
      options.onProgress({ stage: `${report.repetitions} of ${design.repetitions}`, fraction });
    }

    await show();
    let isOver = false;
    const over = repeatAll(design, options.signal, (batch) => repetitions.push(...batch)).finally(() => {
      isOver = true;
    });
    const ended = over.catch(() => {}); // a failure is thrown once the finished part is on show
    while (!isOver) {
      await Promise.race([ended, new Promise((resume) => setTimeout(resume, REDRAW_MS))]);
      if (!isOver) await show();
    }
    await show();
    await over;
  },
);

/** The user's choices for all figures. */
export const figureOptions = signal(/** @type {Omit<DesignRequest, "figure" | "form">} */ ({}));

/** @param {Figure} figure */
export const runFigure = ({ name }) =>
  experimenting.run({ view: name, request: { ...figureOptions.value, figure: name } });

/** Shows a figure, and runs it unless it has been run with the present choices. @param {Figure} figure */
export function openFigure(figure) {
  labView.value = figure.name;
  const asked = runs.value.get(figure.name)?.request;
  const isCurrent = JSON.stringify(asked) === JSON.stringify({ ...figureOptions.value, figure: figure.name });
  if (figure.design && !isCurrent) runFigure(figure);
}
