// The jobs that spread over workers, each on one core, on one worker and on two.
import { button, openFigure, textFile } from "../test/support/page.js";
import { idle, openTable, timeJob, withPage } from "./session.js";

const BELIEFS = textFile(
  "beliefs.csv",
  `from,to,forward,reverse,none
HYPOVOLEMIA,LVEDVOLUME,0.8,0.1,0.1
LVFAILURE,HISTORY,0.8,0.1,0.1
CATECHOL,HR,0.8,0.1,0.1
ANAPHYLAXIS,TPR,0.8,0.1,0.1
PULMEMBOLUS,PAP,0.8,0.1,0.1
`,
);
const REPETITIONS = 100;

/** In the order in which a page does them. `prepare` is not timed. The shortest varies most, and so has more rounds. */
const jobsOn = ({ alarm, otherAlarm, andes }) => [
  {
    name: "chains: alarm, 1,000 rows, 5 beliefs",
    rounds: 30,
    // Another sample goes first, so that the engine's code is warm and its score caches are of no use.
    async prepare(page) {
      await openTable(page, otherAlarm);
      await page.getByLabel("Open data").setInputFiles(BELIEFS);
      await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
    },
    methods: ["parts", "part", "learn"],
    start: (page) => openTable(page, alarm),
  },
  {
    name: "folds: alarm, 1,000 rows, 5 beliefs",
    rounds: 10,
    async prepare(page) {
      await page.getByRole("tab", { name: "What if" }).click();
      await page.getByText("Predict a column").click();
    },
    methods: ["fold", "validate"],
    start: (page) => button(page, "Cross-validate").click(),
  },
  {
    name: `repetitions: ${REPETITIONS} of Figure 9`,
    rounds: 10,
    async prepare(page) {
      await page.getByRole("tab", { name: "Lab" }).click();
      await openFigure(page, 9);
      await button(page, "Stop").click();
    },
    methods: ["design", "repeat", "summarise"],
    async start(page) {
      await page.getByLabel("Repetitions").fill(String(REPETITIONS));
      await page.keyboard.press("Enter");
    },
  },
  {
    name: "chains: andes, 1,000 rows",
    rounds: 10,
    methods: ["parts", "part", "learn"],
    start: (page) => openTable(page, andes),
  },
];

/**
 * A machine's speed drifts, so each job runs with two workers right between its runs on one core and with one worker,
 * in either order by turns. A lone worker on `target` leaves drawing and compiling to the other core; on `oneCore` it cannot.
 */
export async function compareWorkers(target, oneCore, tables) {
  const jobs = jobsOn(tables).map((job) => ({ ...job, runs: { core: [], two: [], one: [] } }));
  for (let round = 0; round < jobs[0].rounds; round++) {
    await withPage(oneCore, 1, (core) =>
      withPage(target, 2, (two) =>
        withPage(target, 1, async (one) => {
          const pages = Object.entries(round % 2 === 0 ? { core, two, one } : { one, two, core });
          for (const job of jobs.filter(({ rounds }) => round < rounds)) await runOnEach(job, pages);
        }),
      ),
    );
  }
  return jobs.map(({ name, runs: { core, one, two } }) => {
    const same = [...core, ...one, ...two].every(({ answer }) => answer === one[0].answer);
    const times = (runs) => runs.map(({ seconds }) => seconds);
    return { job: name, core: times(core), one: times(one), two: times(two), same };
  });
}

async function runOnEach({ prepare, methods, start, runs }, pages) {
  for (const [, page] of pages) {
    await prepare?.(page);
    await idle(page);
  }
  for (const [setUp, page] of pages) runs[setUp].push(await timeJob(page, methods, () => start(page)));
}
