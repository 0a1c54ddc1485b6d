/** @import { AuditRequest } from "../engine/protocol" */
import { call } from "../engine/client.js";
import { Job } from "./job.js";

/** Tests the independences that a graph implies. */
export const auditing = new Job("Testing", (/** @type {AuditRequest} */ request, options) =>
  call("audit", request, options),
);
