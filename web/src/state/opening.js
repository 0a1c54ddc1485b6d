/** @import { JobOptions } from "./job.js" */
import { Job } from "./job.js";

/** Reading files. Nothing changes until one has been read whole. */
export const opening = new Job("Reading", (/** @type {(options: JobOptions) => Promise<unknown>} */ open, options) =>
  open(options),
);
