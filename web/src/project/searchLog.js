// The logs of searches, as the steps that a replay shows.
/** @import { Arc, TestLog, TestStep, TraceStep } from "../engine/protocol" */
import { pairKey } from "./knowledge.js";

/**
 * A step of a climb. One of kind "ties" stands for several moves that gain nothing.
 * `ties` counts the moves folded into a step: those that it stands for, or those after it that cancel out.
 * `opensWay` marks a tie without which the next move's gain was not to be had.
 * @typedef {Omit<TraceStep, "kind"> & { kind: TraceStep["kind"] | "ties", ties?: number, opensWay?: boolean }} ClimbStep
 */

/**
 * A step of PC, with how many links are left after it.
 * @typedef {Omit<TestStep, "kind"> & { kind: TestStep["kind"] | "start" | "end", links: number }} PCStep
 */

/** A difference in score below this is rounding error. */
export const TIE = 1e-9;

/** @param {TraceStep} step */
const isTie = ({ move, change }) => move?.operation === "reverse" && Math.abs(change.total) < TIE;

/** @type {(tie: TraceStep, next?: TraceStep) => boolean} */
const opensWay = ({ runnersUp }, next) =>
  next?.move !== undefined && next.change.total > Math.max(0, ...runnersUp.map(({ change }) => change.total)) + TIE;

/** Folds each run of ties that lead nowhere into one step, or into none if they cancel out. @param {TraceStep[]} log */
export function foldTies(log) {
  /** @type {ClimbStep[]} */
  const steps = [];
  /** @type {TraceStep[]} */
  let run = [];
  const fold = () => {
    if (run.length === 0) return;
    const [{ round, score }, ties] = [run[run.length - 1], run.length];
    const added = netReversals(run);
    const removed = added.map(({ from, to }) => ({ from: to, to: from }));
    const change = { data: 0, prior: 0, total: 0 };
    if (added.length > 0) steps.push({ kind: "ties", round, score, change, added, removed, runnersUp: [], ties });
    else steps[steps.length - 1] = { ...steps[steps.length - 1], ties };
    run = [];
  };
  for (const [i, step] of log.entries()) {
    if (isTie(step) && !opensWay(step, log[i + 1])) {
      run.push(step);
    } else {
      fold();
      steps.push(isTie(step) ? { ...step, opensWay: true } : step);
    }
  }
  fold();
  return steps;
}

/** The arcs that some reversals leave turned, as they end up. @param {TraceStep[]} reversals */
function netReversals(reversals) {
  /** @type {Map<string, Arc>} */
  const turned = new Map();
  for (const arc of reversals.flatMap(({ added }) => added)) {
    if (!turned.delete(pairKey(arc))) turned.set(pairKey(arc), arc);
  }
  return [...turned.values()];
}

/** The graph after some steps of a climb. @param {Pick<TraceStep, "added" | "removed">[]} steps */
export function arcsAfter(steps) {
  /** @type {Map<string, Arc>} */
  const arcs = new Map();
  for (const { added, removed } of steps) {
    for (const arc of removed) arcs.delete(pairKey(arc));
    for (const arc of added) arcs.set(pairKey(arc), arc);
  }
  return [...arcs.values()];
}

/** PC's steps, between one for its start and one for its result. @type {(log: TestLog) => PCStep[]} */
export function stepsOfTests({ start, steps }) {
  const still = { removed: [], oriented: [], text: "" };
  let links = start.length;
  const middle = steps.map((step) => {
    links -= step.removed.length;
    return { ...step, links };
  });
  return [{ ...still, kind: "start", links: start.length }, ...middle, { ...still, kind: "end", links }];
}

/** The links after some steps of PC. @type {(start: Arc[], steps: PCStep[]) => (Arc & { isOpen: boolean })[]} */
export function linksAfter(start, steps) {
  const links = new Map(start.map((link) => [pairKey(link), { ...link, isOpen: true }]));
  for (const { removed, oriented } of steps) {
    for (const link of removed) links.delete(pairKey(link));
    for (const arc of oriented) links.set(pairKey(arc), { ...arc, isOpen: false });
  }
  return [...links.values()];
}

/**
 * The given variables of the last step's test that have lost their link to its pair since the tests of that size began,
 * unless all that is given still neighbours one end.
 * @type {(start: Arc[], steps: PCStep[]) => string[]}
 */
export function formerNeighbours(start, steps) {
  const { kind, test } = steps[steps.length - 1];
  if (kind !== "test" || !test) return [];
  const joins = (/** @type {Arc[]} */ links, /** @type {string} */ a, /** @type {string} */ b) =>
    links.some(({ from, to }) => (from === a && to === b) || (from === b && to === a));
  const [ends, links] = [[test.from, test.to], linksAfter(start, steps)];
  if (ends.some((end) => test.given.every((name) => joins(links, name, end)))) return [];
  const lost = steps.flatMap((step) => (step.test?.given.length === test.given.length ? step.removed : []));
  return test.given.filter((name) => ends.some((end) => joins(lost, name, end)));
}
