/** @import { Arc, Belief, Description, LearnedArc } from "../engine/protocol" */
import { isolated } from "./bidi.js";

/** @type {(value: number, digits?: number) => string} */
export const decimal = (value, digits = 0) =>
  value
    .toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits })
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Gives 0% and 100% only for exactly 0 and 1. @param {number} p */
export function percent(p) {
  if (p > 0 && p < 0.005) return "<1%";
  return p < 1 && p >= 0.995 ? ">99%" : `${Math.round(100 * p)}%`;
}

/** A learned probability, which is never certain, even where it was rounded to 0 or 1. @param {number} p */
export const estimate = (p) => percent(Math.min(Math.max(p, Number.EPSILON), 1 - Number.EPSILON));

/** How sure a link is: 100% only if a hard rule demands it. @param {Partial<LearnedArc>} arc */
export const sureness = ({ probability = 0, required }) => (required ? percent(1) : estimate(probability));

/** What a table's observations are called. @param {Description} table */
export const unitOf = ({ counts }) => (counts ? "case" : "row");

/** A rough length of time, rounded up. @param {number} seconds */
export function duration(seconds) {
  const minutes = seconds / 60;
  if (seconds <= 50) return `${10 * Math.max(1, Math.ceil(seconds / 10))} s`;
  return minutes <= 90 ? `${Math.ceil(minutes)} min` : `${Math.ceil(minutes / 60)} h`;
}

/** @param {Arc} arc */
export const arrow = ({ from, to }) => `${isolated(from)} → ${isolated(to)}`;

/** Writes "variable = state", with no "=" before a bin such as "≥ 26". @type {(variable: string, state: string) => string} */
export const equation = (variable, state) =>
  `${isolated(variable)} ${/^[<>≤≥]/.test(state) ? "" : "= "}${isolated(state)}`;

const PAIR_STATE_LABELS = { forward: "A → B", reverse: "B → A", none: "No link" };

const PATH_STATE_LABELS = { forward: "A affects B", reverse: "B affects A", none: "Neither" };

/** @param {Pick<Belief, "kind">} [belief] */
export const stateLabelsOf = (belief) => (belief?.kind === "path" ? PATH_STATE_LABELS : PAIR_STATE_LABELS);

/** Reads 0.8 and 0,8 alike, and NaN from anything else. @param {string} text */
export const readNumber = (text) =>
  text.trim() === "" ? Number.NaN : Number(text.replace(",", ".").replace("−", "-"));

/**
 * Reads a number as a column with that decimal mark writes it, with thousands marks or a unit, and else as readNumber does.
 * @type {(text: string, mark?: "point" | "comma") => number}
 */
export function readAmount(text, mark = "point") {
  const bare = text.replace(/[\s'’%\p{Sc}]/gu, "");
  const [grouped, thousands] =
    mark === "comma"
      ? [/^[-−+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/, "."]
      : [/^[-−+]?[1-9]\d{0,2}(,\d\d\d?)*,\d{3}(\.\d*)?$/, ","];
  return readNumber(grouped.test(bare) ? bare.replaceAll(thousands, "") : bare);
}

/** Writes "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** Reads 0.8, 80% and 80 alike. @param {string} text */
export function readProbability(text) {
  const value = readNumber(text.replace(/%\s*$/, ""));
  return text.includes("%") || value >= 2 ? value / 100 : value;
}

/** A link whose direction is open. @type {(pair: { from: string, to: string }) => string} */
export const link = ({ from, to }) => `${isolated(from)} — ${isolated(to)}`;

/** A learned arc, with a head only where its direction is known. @type {(arc: LearnedArc) => string} */
export const asLearned = (arc) => (arc.direction === "open" ? link(arc) : arrow(arc));

/** The time of day if it is today's, and otherwise the date. @param {number} time */
export function moment(time) {
  const [then, now] = [new Date(time), new Date()];
  if (then.toDateString() === now.toDateString()) return then.toLocaleTimeString("en-GB", { timeStyle: "short" });
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/** @param {number} bytes */
export const fileSize = (bytes) =>
  bytes < 1e6 ? `${decimal(Math.ceil(bytes / 1e3))} kB` : `${decimal(bytes / 1e6, 1)} MB`;

/** How soon a cause acts: "in the same week", or "2 weeks later". @type {(lag: number, unit: string) => string} */
export const howSoon = (lag, unit) => (lag > 0 ? `${counted(lag, unit)} later` : `in the same ${unit}`);

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
