/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Basis, Reply } from "./answers.js" */
/** @import { JobOptions } from "./job.js" */
import { computed, effect, untracked } from "@preact/signals";
import { basis } from "./answers.js";
import { Job } from "./job.js";

/**
 * A changing question, and the latest reply to it.
 * @template Asked, Found
 */
export class Inquiry {
  /**
   * @param {string} stage
   * @param {ReadonlySignal<Asked | undefined>} asked
   * @param {(basis: Basis, asked: Asked, options: JobOptions) => Promise<Reply<Found>>} ask
   */
  constructor(stage, asked, ask) {
    this.asked = asked;
    this.job = new Job(stage, async (/** @type {{ basis: Basis, asked: Asked }} */ input, options) => ({
      ...(await ask(input.basis, input.asked, options)),
      isCutShort: options.signal.aborted,
    }));
    /** The reply to the question as it stands, from the work as it stands. */
    this.reply = computed(() => {
      const { input, output } = this.job.outcome.value ?? {};
      return input?.basis === basis.value && input?.asked === asked.value ? output : undefined;
    });
  }

  run() {
    if (basis.value && this.asked.value) this.job.run({ basis: basis.value, asked: this.asked.value });
    else this.job.cancel();
  }

  /** Keeps the reply up to date, until the function it returns is called. */
  follow() {
    const wanted = computed(() => [basis.value, this.asked.value]);
    const stop = effect(() => void (wanted.value && untracked(() => this.run())));
    return () => {
      stop();
      this.job.cancel();
    };
  }
}
