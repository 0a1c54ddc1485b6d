/** @import { Arc } from "../engine/protocol" */
import { signal } from "@preact/signals";
import { EngineError } from "../engine/client.js";

/**
 * @typedef {object} Notice
 * @property {"info" | "error"} kind an error stays until it is dismissed
 * @property {string} text
 * @property {Arc[]} [arcs] those at fault, for the canvas to show
 * @property {{ label: string, run: () => void }} [action]
 */

/** How long an info notice stays. One with a button stays longer. */
const INFO_MS = { plain: 6000, withAction: 20_000 };

/** The one message on show. */
export const notice = signal(/** @type {Notice | undefined} */ (undefined));

export function dismiss() {
  notice.value = undefined;
}

/**
 * @param {string} text
 * @param {Notice["action"]} [action]
 */
export function inform(text, action) {
  /** @type {Notice} */
  const shown = { kind: "info", text, action };
  notice.value = shown;
  setTimeout(() => notice.value === shown && dismiss(), action ? INFO_MS.withAction : INFO_MS.plain);
}

/**
 * Tells the user why something failed. Being stopped is no failure.
 * @param {unknown} error
 * @param {string} [preface]
 */
export function report(error, preface = "") {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const refusal = error instanceof EngineError ? error : undefined;
  const text = refusal?.crashed
    ? "The engine stopped unexpectedly and has been restarted. Your work is intact, so you can try again."
    : String(error instanceof Error ? error.message : error);
  notice.value = { kind: "error", text: preface + text, arcs: refusal?.arcs };
}
