// What a saved picture says under its key, so that it can be read without the page.
/** @import { Note } from "../../canvas/caption.jsx" */
/** @import { LearnResult } from "../../engine/protocol" */
import { counted, percent, unitOf } from "../../base/words.js";

/** @type {(text: string) => Note} */
export const caution = (text) => ({ text: `Caution: ${text}`, isCaution: true });

/** Where a result comes from, and why it may be off. @type {(result: LearnResult, ...reading: string[]) => Note[]} */
export function resultNotes(result, ...reading) {
  const source = `Learned from ${counted(result.rows, unitOf(result))}.`;
  const isUnsettled = result.convergence?.settled === false;
  return [
    { text: [source, ...reading, "Directions from data assume no hidden common cause."].filter(Boolean).join(" ") },
    ...(isUnsettled ? [caution(result.convergence?.text ?? "")] : []),
    ...(result.stopped && !isUnsettled ? [caution("Stopped early: this is the best network found by then.")] : []),
  ];
}

/** Says which links are drawn. @type {(result: LearnResult, threshold: number) => string} */
export const cutOff = ({ weaker, shared }, threshold) =>
  weaker
    ? `Found links are at least ${percent(threshold)} sure${shared?.length ? ", alone or shared among near copies" : ""}.`
    : "";

export const STALE = "The result is out of date. Press Learn, or wait for it, and save again.";

/** @type {(effect: import("../../engine/protocol").Effect) => Note[]} */
export const effectNotes = ({ text, assumption, cautions, sensitivity }) => [
  ...cautions.filter(({ kind }) => kind === "censoring").map(({ text }) => caution(text)),
  { text },
  { text: assumption },
  ...(sensitivity ? [{ text: sensitivity.text }] : []),
  ...cautions.filter(({ kind }) => kind !== "censoring").map(({ text }) => caution(text)),
];
