// The jobs that spread over workers, each on one core, on one worker and on two.
import { button, textFile } from "../test/support/page.js";
import { idle, median, openTable, timeJob, withPage } from "./session.js";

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
const ROUNDS = 9;

async function timeJobs(page, { alarm, otherAlarm, andes }) {
  // Another sample goes first, so that the engine's code is warm and its score caches are of no use.
  await openTable(page, otherAlarm);
  await page.getByLabel("Open data").setInputFiles(BELIEFS);
  await page.locator('[data-edge^="belief"]').first().waitFor({ state: "attached" });
  const learn = (table) => timeJob(page, ["parts", "part", "learn"], () => openTable(page, table));
  const chains = await learn(alarm);

  await page.getByRole("tab", { name: "What if" }).click();
  await page.getByText("Predict a column").click();
  const folds = await timeJob(page, ["fold", "validate"], () => button(page, "Cross-validate").click());

  await page.getByRole("tab", { name: "Lab" }).click();
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: "Figure 9" }).click();
  await button(page, "Stop").click();
  await idle(page);
  const repetitions = await timeJob(page, ["design", "repeat", "summarise"], async () => {
    await page.getByLabel("Repetitions").fill(String(REPETITIONS));
    await page.keyboard.press("Enter");
  });

  return new Map([
    ["chains: alarm, 1,000 rows, 5 beliefs", chains],
    ["chains: andes, 1,000 rows", await learn(andes)],
    ["folds: alarm, 1,000 rows, 5 beliefs", folds],
    [`repetitions: ${REPETITIONS} of Figure 9`, repetitions],
  ]);
}

/**
 * The three take turns, so that all meet the same noise. Each job's median run counts. A lone worker on `target`
 * leaves drawing and compiling to the other core; on `oneCore` it cannot.
 */
export async function compareWorkers(target, oneCore, tables) {
  const [onCore, onOne, onTwo] = [[], [], []];
  const measure = (page) => timeJobs(page, tables);
  for (let round = 0; round < ROUNDS; round++) {
    onCore.push(await withPage(oneCore, 1, measure));
    onOne.push(await withPage(target, 1, measure));
    onTwo.push(await withPage(target, 2, measure));
  }
  return [...onOne[0].keys()].map((job) => {
    const runsOf = (rounds) => rounds.map((round) => round.get(job));
    const [core, one, two] = [onCore, onOne, onTwo].map((rounds) => median(runsOf(rounds), (run) => run.seconds));
    const same = runsOf([...onCore, ...onOne, ...onTwo]).every(({ answer }) => answer === one.answer);
    return { job, core: core.seconds, one: one.seconds, two: two.seconds, work: two.busy / one.busy, same };
  });
}
