/** @import { Part, PartName, Progress } from "../engine/protocol" */
/** @import { JobOptions } from "./job.js" */

/** The least time between redrawings during a run. More would take a core from the workers. */
const REDRAW_MS = 250;

/** How long chains must have run for their pace to be known. */
const PACE_MS = 3000;

/** The stage in which a part reports its chain's share of its budget. Those before it read the table. */
const SAMPLING = "Weighing networks";

/** @param {PartName} name */
export const chainKey = ({ index, dataAlone }) => `${index} ${dataAlone}`;

/** Turns the chains' reports into those of a run: the share that is done of the work it may have to do. */
export class JointProgress {
  #tell;
  /** Each chain's share of its budget when this run took it up, and now. @type {Map<string, { first: number, now: number }>} */
  #shares = new Map();
  /** The chains that may yet spend their whole budget. @type {Set<string>} */
  #unfinished = new Set();
  #drawn = -Infinity;
  /** @type {number | undefined} */
  #began;

  /** @param {JobOptions["onProgress"]} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /**
   * A chain that is not due may only be waiting for others of its kind to draw level.
   * @param {PartName[]} due
   * @param {Part[]} kept
   */
  expect(due, kept) {
    const waiting = kept.map(({ name }) => name).filter((name) => due.some((it) => it.dataAlone === name.dataAlone));
    this.#unfinished = new Set([...due, ...waiting].map(chainKey));
  }

  /**
   * @param {PartName} name
   * @param {Progress} report
   */
  advance(name, { stage, fraction = 0 }) {
    const [chain, now] = [chainKey(name), performance.now()];
    if (stage === SAMPLING) {
      this.#began ??= now;
      this.#shares.set(chain, { first: Math.min(this.#shares.get(chain)?.first ?? 1, fraction), now: fraction });
    }
    if (now < this.#drawn + REDRAW_MS) return;
    this.#drawn = now;
    if (this.#began === undefined) return this.#tell({ stage });
    const [done, ms] = [this.#fraction(), now - this.#began];
    const remaining = ms >= PACE_MS && done > 0 ? ((ms / 1000) * (1 - done)) / done : undefined;
    this.#tell({ stage: SAMPLING, fraction: done, remaining });
  }

  /** A chain not yet heard from is taken to stand where the others set out. */
  #fraction() {
    const shares = [...this.#shares.values()];
    const start = Math.min(...shares.map(({ first }) => first));
    const done = shares.reduce((sum, { first, now }) => sum + now - first, 0);
    const left = [...this.#unfinished].reduce((sum, chain) => sum + 1 - (this.#shares.get(chain)?.now ?? start), 0);
    return done && done / (done + left);
  }
}
