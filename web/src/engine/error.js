/** @import { Arc } from "./protocol.js" */

/** The engine refused a request or, if `crashed`, died while answering it. The message is for users. */
export class EngineError extends Error {
  name = "EngineError";

  /** @param {{ message: string, arcs?: Arc[], crashed?: boolean }} details */
  constructor({ message, arcs, crashed = false }) {
    super(message);
    /** The arcs at fault, if any. */
    this.arcs = arcs;
    this.crashed = crashed;
  }
}
