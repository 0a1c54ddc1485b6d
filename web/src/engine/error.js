/** @import { Arc } from "./protocol.js" */

/** The engine refused a request or, if `crashed`, died while answering it. The message is for users. */
export class EngineError extends Error {
  name = "EngineError";

  /** @param {{ message: string, arcs?: Arc[], cause?: "encoding" | "layout" | "columns" | "shape", crashed?: boolean }} details */
  constructor({ message, arcs, cause, crashed = false }) {
    super(message);
    /** The arcs at fault, if any. */
    this.arcs = arcs;
    /** The part of a table's recipe that may mend it, if any. */
    this.cause = cause;
    this.crashed = crashed;
  }
}
