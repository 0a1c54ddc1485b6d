// How far the reader has got with each lesson, by its title.
import { attempt } from "./journal.js";

/** @typedef {Record<string, { step: number, isFinished?: boolean } | undefined>} Progress */

const KEY = "credence lessons";

/** @returns {Progress} */
export const loadProgress = () => attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? {};

/** @param {Progress} progress */
export const saveProgress = (progress) => attempt(() => localStorage.setItem(KEY, JSON.stringify(progress)));
