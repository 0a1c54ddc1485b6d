// What a saved picture says under its key, so that it can be read without the page.
/** @import { Note } from "../../canvas/caption.jsx" */
/** @import { Causes, Effect, LearnResult } from "../../engine/protocol" */
import { censoringOf, intervalOf } from "../../base/effectWords.js";
import { groups } from "../../base/groups.js";
import { counted, listed, percent, unitOf } from "../../base/words.js";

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

/** @type {(effect: Effect) => Note[]} */
export const effectNotes = ({ text, assumption, cautions, sensitivity }) => [
  ...cautions.filter(({ kind }) => kind === "censoring").map(({ text }) => caution(text)),
  { text },
  { text: assumption },
  ...(sensitivity ? [{ text: sensitivity.text }] : []),
  ...cautions.filter(({ kind }) => kind !== "censoring").map(({ text }) => caution(text)),
];

/** Gives each starred caution once, after the causes that have it, and says why a cause has no number. @type {(causes: Causes) => Note[]} */
export function causesNotes({ effects, assumption, stopped }) {
  const censoring = effects.map(censoringOf).find(Boolean);
  const starred = effects
    .filter(intervalOf)
    .flatMap(({ cause, cautions }) => cautions.flatMap(({ text }) => (text === censoring ? [] : { cause, text })));
  return [
    ...(censoring ? [caution(censoring)] : []),
    ...groups(starred, ({ text }) => text).map((alike) => ({
      text: `* ${listed(alike.map(({ cause }) => cause))}: ${alike[0].text}`,
      isCaution: true,
    })),
    ...effects.filter((effect) => !intervalOf(effect)).map(({ text }) => ({ text })),
    { text: assumption },
    ...(stopped ? [caution("Stopped early: some causes may be missing.")] : []),
  ];
}
